"""Who meets whom, and who leads. Knows neither tables nor a database."""
