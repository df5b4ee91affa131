### A class: the teacher's, the pupil's and the board's screens, and the report.

## Errors

error-bad_name-first = type a first name, of at most { $most } letters
