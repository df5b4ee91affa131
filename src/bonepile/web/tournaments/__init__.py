"""The routes of a tournament, a module for each job."""
