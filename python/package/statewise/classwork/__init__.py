"""`statewise mark`: marking a whole class, with each file in a process of its own."""

ABOUT_MARK = "Mark students' files against an exercise"
