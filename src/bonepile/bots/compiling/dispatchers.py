"""What a kernel is to Numba: one dispatcher for Python's calls, and others for kernels' calls."""

import os
import pickle
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from typing import Any

from numba.core import compiler, event, registry, serialize, targetconfig
from numba.core.compiler_lock import global_compiler_lock

from bonepile.bots.compiling.callees import CalleeLibrary, CalleePipeline
from bonepile.bots.compiling.turns import turn_to_compile

Types = Any
"""A tuple of Numba's, one for each argument."""


class _Cached(registry.CPUDispatcher):
    """Keeps a file for each signature. Numba's own cache has an index, which two can overwrite."""

    pipeline: type = compiler.Compiler
    overloads: Any
    _compiler: Any

    def __init__(self, function: Any, options: dict[str, Any], folder: Path | None) -> None:
        super().__init__(function, {}, options, self.pipeline)
        self.folder = folder

    def compile(self, types: Types) -> Any:
        with global_compiler_lock, self._compiling_counter:
            if types not in self.overloads:
                self.targetctx.refresh()
                file = self._file(types)
                self.add_overload(self._load(file, types) or self._build(file, types))
            return self.overloads[types].entry_point

    def _file(self, types: Types) -> Path | None:
        function = self.py_func
        options = sorted(self.targetoptions.items())
        key = repr((type(self), function.__code__.co_firstlineno, options, list(map(str, types))))
        digest = blake2b(key.encode(), digest_size=8).hexdigest()
        name = function.__qualname__.replace("<", "").replace(">", "")
        return self.folder and self.folder / f"{name}-{digest}.kernel"

    def _load(self, file: Path | None, types: Types) -> Any:
        if file is None or not (content := _read_whole(file)):
            return None
        result = self._restored(pickle.loads(content))
        return result if result.signature.args == types else None  # two types may share a name

    def _build(self, file: Path | None, types: Types) -> Any:
        with turn_to_compile(file):
            if made_meanwhile := self._load(file, types):
                return made_meanwhile
            with event.trigger_event("numba:compile", {"dispatcher": self, "args": types}):
                result = self._compiler.compile(types, None)
            if file and not result.library.has_dynamic_globals:  # addresses in this process
                _write_whole(file, serialize.dumps(self._to_save(result)))
            return result

    def _to_save(self, result: Any) -> Any:
        return result._reduce()

    def _restored(self, saved: Any) -> Any:
        return compiler.CompileResult._rebuild(self.targetctx, *saved)


class Kernel(_Cached):
    def __init__(self, function: Any, options: dict[str, Any], folder: Path | None) -> None:
        self._callees: dict[bool, _Callee] = {}
        super().__init__(function, options, folder)

    @property
    def _numba_type_(self) -> Any:
        """What the kernel that is being compiled calls in place of this one."""
        # A callee counts references if its caller does. Numba would go by its first caller.
        caller = targetconfig.ConfigStack.top_or_none()
        counts = self.targetoptions.get("_nrt", caller.nrt if caller else True)
        if counts not in self._callees:
            options = self.targetoptions | {"_nrt": counts}
            self._callees[counts] = _Callee(self.py_func, options, self.folder)
        return self._callees[counts]._numba_type_


class _Callee(_Cached):
    pipeline = CalleePipeline

    def add_overload(self, result: Any) -> None:
        # It has no machine code to enter, and Numba needs only something to know it by.
        description = result.fndesc
        self.targetctx.insert_user_function(description, description, [result.library])
        self.overloads[result.signature.args] = result._replace(entry_point=description)

    def _to_save(self, result: Any) -> Any:
        result.fndesc.typemap = result.fndesc.calltypes = None  # they cannot be pickled
        return result.fndesc, result.signature, result.library.bitcode()

    def _restored(self, saved: Any) -> Any:
        description, signature, bitcode = saved
        library = CalleeLibrary.from_bitcode(self.targetctx, description.qualname, bitcode)
        return compiler.compile_result(library=library, fndesc=description, signature=signature)


def _read_whole(file: Path) -> bytes | None:
    """None if it is missing or damaged, as by a power cut. Bad code would crash the process."""
    try:
        stored = file.read_bytes()
    except OSError:
        return None
    digest, content = stored[: blake2b.MAX_DIGEST_SIZE], stored[blake2b.MAX_DIGEST_SIZE :]
    return content if blake2b(content).digest() == digest else None


def _write_whole(file: Path, content: bytes) -> None:
    """Or not at all, if the disk is full: the kernel still runs."""
    unfinished = file.with_suffix(f".{os.urandom(4).hex()}.part")
    try:
        unfinished.write_bytes(blake2b(content).digest() + content)
        unfinished.replace(file)
    except OSError:
        with suppress(OSError):
            unfinished.unlink()
