fives-first-hand-goal = Juega en un extremo de la fila, y anota si los extremos suman 5, 10, 15, etc. Esta mano corta está preparada.
fives-first-hand-open = En la primera mano sale el doble más alto. Es tu 5-5: tócalo.
fives-first-hand-count = La suma de los extremos se llama cuenta. Da { $count }, múltiplo de cinco, así que te anotas { $count } al momento.
fives-first-hand-side = Un doble en un extremo cuenta sus dos mitades. La cuenta es 10 + 1 = { $count }, así que { $b } no anota.
fives-first-hand-five = Una ficha en el lado libre del doble sustituye a su 10. ¿Cuál de las tuyas deja la cuenta en 5?
fives-first-hand-five-help = Juega el 5-4 en el doble. Los extremos quedan en 4 y 1, y anotas 5.
fives-first-hand-spinner = El primer doble es la cruceta. Con una ficha a cada lado abre dos extremos más, arriba y abajo. Vacíos, no cuentan.
fives-first-hand-double = El 4-4 también cuenta sus dos mitades: 8 + 1 = { $count }. Solo la cruceta abre extremos nuevos.
fives-first-hand-arm = Una ficha arriba o abajo de la cruceta agrega su número de afuera al { $count }. ¿Puedes llegar a 15?
fives-first-hand-arm-help = Juega el 6-5 arriba o abajo. Su 6 es un tercer extremo: 8 + 1 + 6 = 15.
fives-first-hand-other = { $b } dejó la cuenta en { $count } y se la anota. Cada ficha que juegas también le prepara la cuenta al siguiente.
fives-first-hand-choose = Tu 6-1 encaja en dos extremos, y cada uno da una cuenta distinta. ¿Cuál anota más?
fives-first-hand-choose-help = Juega el 6-1 en el 1, a la derecha: 3 + 6 + 6 = 15. En el 6 solo anota 5.
fives-first-hand-draw = Si puedes jugar, tienes que hacerlo. Si no te encaja ninguna, robas del pozo hasta que una encaje, como hará { $b } ahora.
fives-first-hand-out = Tu última ficha encaja. No da un múltiplo de cinco, pero quedarse sin fichas también anota.
fives-first-hand-score = Al terminar te anotas los tantos que le quedan a { $b }, redondeados al múltiplo de cinco más cercano: 13 tantos dan 15.
fives-first-hand-match = ¡Así se juega! En una partida de verdad entre dos se suele empezar con siete fichas, y gana quien llega a 150 puntos.
