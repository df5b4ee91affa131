"""Records as a family typed them, each with one fault."""

from pathlib import Path

IN_SPANISH = {
    Path(__file__).with_name(f"spanish-{name}.bones"): (line, cause)
    for name, line, cause in [
        ("nofit", 17, "el 2-2 no encaja: los extremos son 0 y 5"),
        ("nogame", 8, "el registro no dice de qué juego es"),
        ("nohand", 9, 'falta la línea "hand", que empieza la mano, antes de "A deal 5-5, 2-5'),
        ("outofset", 11, "el 7-2 no existe en un dominó de doble 6"),
        ("robo", 3, 'no existe el juego "robo": Robo se escribe "draw"'),
        ("toomany", 10, "A recibe 4 fichas en vez de 3"),
    ]
}
