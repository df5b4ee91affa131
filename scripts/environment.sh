# Sourced by the other scripts: keeps a virtual environment in .venv, with Bonepile installed.

# Bytecode is made as each module is first used: for every installed module it would take a minute.
unset PYTHONDONTWRITEBYTECODE

find_python() {
  for candidate in "${PYTHON:-}" python3 python python3.14 python3.13 python3.12 python3.11; do
    if "$candidate" -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      echo "$candidate"
      return
    fi
  done
  echo "Bonepile needs Python 3.11 or later, with venv: https://www.python.org/downloads/" >&2
  return 1
}

# prepare_environment ROOT [EXTRA]: sets $python, and installs again only if something changed.
prepare_environment() {
  venv=$1/.venv
  python=$venv/bin/python
  stamp=$venv/installed-${2:-base}
  wanted="$1 $(cat "$1/pyproject.toml" "$1/constraints.txt" | cksum)"
  if [ -x "$python" ] && [ "$(cat "$stamp" 2>/dev/null)" = "$wanted" ]; then
    return
  fi
  echo "Setting up Bonepile in $venv. This happens once, and takes a minute or so." >&2
  if ! "$python" -m pip --version >/dev/null 2>&1; then
    system_python=$(find_python)
    "$system_python" -m venv --clear "$venv" >&2
  fi
  project=$1${2:+[$2]}
  # Ready-built packages only: on a newer Python, compiling a pinned NumPy takes ten minutes.
  "$python" -m pip install --quiet --no-compile --only-binary :all: \
    --constraint "$1/constraints.txt" --editable "$project" >"$venv/install.log" 2>&1 || {
    echo "The tested versions do not install here; trying the newest that do." >&2
    "$python" -m pip install --quiet --prefer-binary --editable "$project" >&2
  }
  "$python" -m bonepile --help >/dev/null # so that the first command starts as fast as later ones
  echo "$wanted" >"$stamp"
}
