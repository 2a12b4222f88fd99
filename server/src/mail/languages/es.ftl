subject = { $code } es tu código de Hunchless
lead = Escribe este código en Hunchless:
terms = Sirve una vez, durante diez minutos. Permite iniciar sesión o confirmar la eliminación de tu cuenta, así que no se lo des a nadie.
fallback = Si los seis dígitos no funcionan, elige “Usar el código largo” y escribe este. Sirve durante dos horas y también es secreto:
unasked = Si no lo pediste, no tienes que hacer nada.
