# This language's name for itself, as the language menu shows it.
language-name = English
# The locale whose way of joining a list is used. British English has no comma before "and".
language-tag = en-GB
# Two parts of a sum or a row, with a sign between them. No language needs to change it.
joined = { $first }{ $separator }{ $second }
