"""Numba's compiler, less the work that it repeats.

Left alone, it optimises every kernel, wraps it for Python and makes machine code of it, and then
optimises it again inside each caller. Only a kernel that Python calls needs any of that.
"""

from typing import Any

from llvmlite import binding
from numba.core import codegen, compiler


class CalleeLibrary(codegen.JITCodeLibrary):
    """LLVM code that is only ever linked into a caller's."""

    @classmethod
    def from_bitcode(cls, context: Any, name: str, bitcode: bytes) -> "CalleeLibrary":
        library = cls(context.codegen(), name)
        library._final_module = binding.parse_bitcode(bitcode)
        library._finalize_final_module()
        return library

    def bitcode(self) -> bytes:
        return bytes(self._final_module.as_bitcode())

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalize_dynamic_globals()
        self._finalized = True


class CalleePipeline(compiler.Compiler):
    def define_pipelines(self) -> Any:
        # Not as options: Numba compiles `min`, `np.zeros` and the like again for each set of those.
        state = self.state
        state.flags.no_compile = state.flags.no_cpython_wrapper = True
        state.library = CalleeLibrary(state.targetctx.codegen(), state.func_id.func_qualname)
        return super().define_pipelines()
