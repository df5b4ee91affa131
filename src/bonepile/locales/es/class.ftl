### A class: the teacher's, the pupil's and the board's screens, and the report.

## Errors

error-bad_name-first = escribe un nombre de pila, de { $most } letras como máximo
