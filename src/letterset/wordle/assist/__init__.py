"""Help with a game that is played elsewhere: advice, clues and the repair of typos."""
