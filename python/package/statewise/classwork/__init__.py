"""`statewise mark`: marking a whole class, with each file in a process of its own."""
