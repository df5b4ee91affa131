import os
import signal

# A job in a shell's background ignores Ctrl-C, and so would the commands that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)

# The terminal follows the locale, and the tests expect English whatever the developer's is.
os.environ["LANGUAGE"] = "en"
