language-name = Español
language-tag = es
