language-name = Español
language-tag = es
# Two parts of a sum or a row, with a sign between them. No language needs to change it.
joined = { $first }{ $separator }{ $second }
