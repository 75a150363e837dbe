from letterset.cli import main

main()
