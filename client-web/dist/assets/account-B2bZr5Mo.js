var e=`### The account page: signing in and out, other devices, and a player's data.

account-nameless = Aún sin nombre
account-nobody = No hay ninguna sesión iniciada en este navegador.
account-guest = Visitante. Tu historial queda ligado a este navegador.
account-signed-in = Sesión iniciada como { $email }
account-changed =
    .signed-in = Iniciaste sesión. Lo que jugaste aquí como visitante está en tu historial.
    .linked = Dispositivo vinculado. Lo que jugaste aquí como visitante está en tu historial.
    .signed-out = Cerraste sesión. Puedes seguir jugando como visitante.
    .deleted = Se eliminaron tus datos. Puedes seguir jugando como visitante, desde cero.
place-taken =
    .daily = Tu puesto en la clasificación diaria: { $place } de { $total }.
    .weekly = Tu puesto en la clasificación semanal: { $place } de { $total }.
    .unfinished = Ese intento está sin terminar, y cuenta si lo terminas a tiempo.
    .late = Ese intento se terminó demasiado tarde para contar.
    .open = Abrir ese intento
    .again = Cargar mi puesto

sign-in = Iniciar sesión
    .about = Lleva tu historial y tu racha a cualquier dispositivo. No hay contraseña: te enviamos un código, y el primero crea tu cuenta.
    .terminal = Este servidor no envía correos. Muestra el código en la terminal donde se ejecuta.
    .mail-off = Este servidor no envía correos, así que no se puede iniciar sesión por correo. Puedes jugar y clasificar como visitante, y un código de vínculo lleva tu historial a otro dispositivo.
    .email = Correo electrónico
    .ask = Recibir un código
    .have-code = Ya tengo un código
    .back = Usar otro correo
code = Código de seis dígitos
    .mailed = Enviamos un código a { $email }. Si no llega, revisa la carpeta de spam.
    .printed = El código de { $email } está en la terminal del servidor.
    .existing-only = Este servidor está cerca de su límite de correos, así que solo enviamos un código si { $email } ya tiene cuenta. Si no tiene, reintenta más tarde.
    .expires = Sirve una vez, durante { $minutes } min.
    .expired = Los seis dígitos enviados a { $email } vencieron. Usa el código largo de ese correo, que dura dos horas, o pide un código nuevo.
    .in-hand = Escribe el código del último correo enviado a { $email }.
    .resend = Enviar un código nuevo
    .resent = Usa el código más reciente.
    .already-mailed = Por ahora no podemos enviar otro correo a { $email }. Toma el código de uno reciente que no hayas usado: sus seis dígitos o su código largo. Si no tienes ninguno, reintenta dentro de una hora.
    .long = Código largo
    .use-long = Usar el código largo
    .use-short = Usar los seis dígitos

rename = Nombre
    .about = Es el que aparece en clasificaciones, ligas y salas.
    .save = Guardar el nombre
    .saved = Guardado. Ahora aparece este nombre.

link = Otro dispositivo
    .about = Con un código de vínculo sigues jugando en otro celular o computadora, sin correo.
    .show = Mostrar un código de vínculo
    .another = Mostrar un código nuevo
    .how = En el otro dispositivo, abre { $address } y escribe este código.
    .secret = Quien lo tenga puede jugar como tú, así que no lo compartas.
    .expired = Ese código venció. Pide uno nuevo.
    .claim-about = ¿Ya juegas en otro dispositivo? Pide un código de vínculo en su página de cuenta y escríbelo aquí.
    .code = Código de vínculo
    .claim = Vincular este dispositivo

sign-out = Cerrar sesión
    .here = Cerrar sesión aquí
    .everywhere = Cerrar todas las sesiones
    .sure = ¿Cerrar sesión en todos los dispositivos, incluido este? Tu historial sigue en tu cuenta.
    .guest-here = Como visitante, no puedes volver a iniciar sesión. Perderás tu historial, tu racha y tus ligas, salvo que tengas otro dispositivo vinculado.
    .guest-everywhere = Como visitante, no puedes volver a iniciar sesión. Perderás tu historial, tu racha y tus ligas en todos los dispositivos.

data = Tus datos
    .about = Un solo archivo contiene todo lo que este servidor sabe de ti.
    .download = Descargar mis datos
delete = Eliminar mi cuenta
    .guest = Eliminar mis datos
    .sure = Esto borra tu historial, tus puestos en clasificaciones y ligas, y lo que escribiste en el chat. No se puede deshacer.
    .by-code = Antes te enviaremos un código para confirmar que eres tú.
    .for-good = Eliminar para siempre
    .keep = Conservar mi cuenta

## Problems

problem-incomplete_domain = A la parte que va después de la @ le falta la terminación, como .com o .org.
    .title = El dominio de esa dirección está incompleto
problem-bad_email = Revisa cómo lo escribiste. El formato es nombre@example.org.
    .title = Eso no es una dirección de correo
problem-bad_code = Puede estar mal escrito, usado, vencido o sin intentos. Revisa el correo más reciente, usa su código largo o pide un código nuevo.
    .title = Ese código no funcionó
problem-link-bad_code = Puede estar mal escrito, usado o vencido. Revísalo o pide uno nuevo en el otro dispositivo.
    .title = Ese código no funcionó
problem-mail_off = Juega como visitante y usa un código de vínculo, o habla con quien administra el servidor.
    .title = Este servidor no envía correos
problem-mail_failed = Revisa la dirección e inténtalo de nuevo. Si sigue fallando, avisa a quien administra el servidor.
    .title = No se pudo enviar el correo
problem-no_new_accounts = Esta dirección no tiene cuenta. Usa una que sí tenga o sigue como visitante.
    .title = La creación de cuentas está desactivada
`;export{e as default};