"""Directors and executive officers: name, age, position and the year they joined the board."""
