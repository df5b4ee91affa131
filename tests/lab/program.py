"""A bot that is a program, good or bad as its first argument says. It needs nothing of ours."""

import json
import os
import random
import subprocess
import sys
import time
from pathlib import Path

habit, *more = sys.argv[1:]
write = sys.stdout.buffer.write

for line in sys.stdin:
    state = json.loads(line)
    move = random.Random(state["seed"]).choice(state["legal"]).encode()
    if habit == "notes":
        with open(more[0], "a") as notes:
            notes.write(line)
    elif habit == "windows":
        move = b"\xef\xbb\xbf" + move.upper() + b" \r"
    elif habit == "floods":
        sys.stderr.write("thinking " * 10_000)
    elif habit == "chatters":
        write(b"let me see\n")
    elif habit == "endless":
        while True:
            write(b"a" * 4096)
    elif habit == "binary":
        move = b"\xff\xfe"
    elif habit == "quotes":
        move = b'"%s"' % move
    elif habit == "exits":
        sys.exit(3)
    elif habit == "orphans":  # its child keeps the pipe open
        child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(300)"])
        Path(more[0], f"{child.pid}-{os.getpid()}.pid").touch()
        sys.exit(4)
    elif habit == "late" and state["seat"] == 0:
        time.sleep(300)
    elif habit == "late-illegal" and state["seat"] == 0:
        write(b"hmm\n")
        sys.stdout.flush()
        time.sleep(0.1)
    elif habit == "held":  # at tables for three, until the file is gone
        Path(more[0], f"{os.getppid()}-{os.getpid()}.pid").touch()
        while len(state["scores"]) == 3 and Path(more[0], "hold").exists():
            time.sleep(0.02)
    write(move + b"\n")
    sys.stdout.flush()
