"""Records declared as classes, as Python and the kernels see them."""

from typing import Annotated

import numpy as np
import pytest

from bonepile.bots.compiled import Array, Record, kernel


class Pile(Record):
    size: int
    tiles: Annotated[Array[int], np.uint8, 9]


class SmallPile(Pile):
    tiles: Annotated[Array[int], np.uint8, 2]
    weight: Annotated[float, np.float32]


class Rack(Record):
    pile: SmallPile
    masks: Annotated[Array[int], np.uint16, 8, 16]


@pytest.mark.slow
def test_a_kernel_changes_the_record_that_python_holds():
    @kernel(cache=False)
    def fill(rack):
        rack.pile.size += len(rack.pile.tiles)
        rack.masks[7, 15] = 5

    rack = Rack.zeros(1)[0]
    rack.pile.size = 40
    fill(rack)
    assert (rack.pile.size, rack.masks[7, 15]) == (42, 5)


def test_a_subclass_keeps_its_bases_fields_and_may_declare_one_again():
    piles = SmallPile.zeros(3)
    assert isinstance(piles[1], SmallPile)
    assert piles.dtype.names == ("size", "tiles", "weight")
    assert (piles["tiles"].shape, piles["weight"].dtype) == ((3, 2), np.float32)
    assert piles.ctypes.data % 64 == 0
