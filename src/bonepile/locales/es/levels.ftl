levels-heading = Niveles
levels-seated =
    { $count ->
        [one] { $names } juega en el nivel { $number } de { $top }.
       *[other] { $names } juegan en el nivel { $number } de { $top }.
    }
levels-choose = Para otro nivel, indica su número: --seats { $seats }
