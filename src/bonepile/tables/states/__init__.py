"""The JSON that each seat is sent."""
