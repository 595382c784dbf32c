"""What logged games say about their players: preferences, tactics, results and a leaderboard."""
