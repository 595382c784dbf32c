from quadconnect_tui.cli import main

main()
