### Players' names in Latin American Spanish.

guest-name = Visitante
