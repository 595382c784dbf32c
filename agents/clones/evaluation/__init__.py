"""Does it play like them? An agent beside the people of some stored games."""
