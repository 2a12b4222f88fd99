### Players' names in Brazilian Portuguese.

guest-name = Visitante
