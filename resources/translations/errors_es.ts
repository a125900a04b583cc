<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES" sourcelanguage="en">
<context>
    <name>tutor</name>
    <message>
        <source>A PIN needs at least {count} digits or letters.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>El PIN necesita al menos {count} cifras o letras.</translation>
    </message>
    <message>
        <source>A class holds at most {most} pupils.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Una clase admite como máximo {most} alumnos.</translation>
    </message>
    <message>
        <source>A list needs between 1 and {most} words or sentences.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Una lista debe tener entre 1 y {most} palabras o frases.</translation>
    </message>
    <message>
        <source>A model recording can be at most {seconds} seconds long.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Una grabación modelo puede durar como máximo {seconds} segundos.</translation>
    </message>
    <message>
        <source>A name needs between 1 and {most} letters.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>El nombre debe tener entre 1 y {most} letras.</translation>
    </message>
    <message>
        <source>A rank is a whole number from 1 to 5, not {rank}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Las estrellas son un número entero del 1 al 5, no {rank}.</translation>
    </message>
    <message>
        <source>A take that could not be judged is not kept.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Un intento que no se ha podido evaluar no se guarda.</translation>
    </message>
    <message>
        <source>After ~, the phones need a place for each word, with | between them.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Después de ~, los sonidos necesitan un lugar para cada palabra, con | entre ellas.</translation>
    </message>
    <message>
        <source>Cannot read the calibration {path}: {reason}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No se ha podido leer la calibración {path}: {reason}.</translation>
    </message>
    <message>
        <source>Cannot write a table as {name}. End the name with .xlsx, .csv or .tsv.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No se puede guardar una tabla como {name}. El nombre debe terminar en .xlsx, .csv o .tsv.</translation>
    </message>
    <message>
        <source>Choose at least one pupil.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Elige al menos un alumno.</translation>
    </message>
    <message>
        <source>Could not make the class folder in {path}: {reason}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No se ha podido crear la carpeta de la clase en {path}: {reason}.</translation>
    </message>
    <message>
        <source>Could not read {path}: {reason}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No se ha podido leer {path}: {reason}.</translation>
    </message>
    <message>
        <source>Could not use the class folder: {reason}. The work is safe on this computer.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No se ha podido usar la carpeta de la clase: {reason}. El trabajo está a salvo en este equipo.</translation>
    </message>
    <message>
        <source>Could not write {path}: {cause}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No se ha podido guardar {path}: {cause}.</translation>
    </message>
    <message>
        <source>Could not write {path}: {cause}. It may be read-only, or open in another program.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No se ha podido guardar {path}: {cause}. Puede que sea de solo lectura o que esté abierto en otro programa.</translation>
    </message>
    <message>
        <source>Give the class a name.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Ponle un nombre a la clase.</translation>
    </message>
    <message>
        <source>Give the list a title.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Ponle un título a la lista.</translation>
    </message>
    <message>
        <source>No microphone was found. Plug one in, then try again.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No se ha encontrado ningún micrófono. Conecta uno y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>One of the words in the phones is empty: put a single | between words.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Una de las palabras no tiene sonidos: pon un solo | entre palabras.</translation>
    </message>
    <message>
        <source>Only two different takes of the same word can be compared.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Solo se pueden comparar dos intentos distintos de la misma palabra.</translation>
    </message>
    <message>
        <source>Only your own takes can be sent to the teacher.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Solo puedes enviar a tu profe tus propios intentos.</translation>
    </message>
    <message>
        <source>Row {row} does not fit in a spreadsheet. Save it as CSV.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>La fila {row} no cabe en una hoja de cálculo. Guarda la tabla como CSV.</translation>
    </message>
    <message>
        <source>Sound cannot be played. Plug in headphones or speakers.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No se puede reproducir el sonido. Conecta unos auriculares o altavoces.</translation>
    </message>
    <message>
        <source>That is not the recovery code of this class.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Ese no es el código de recuperación de esta clase.</translation>
    </message>
    <message>
        <source>The calibration needs the feature “{name}”, which this model does not measure.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>La calibración necesita el rasgo «{name}», que este modelo no mide.</translation>
    </message>
    <message>
        <source>The computer&apos;s sound system would not start: {reason}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>El sistema de sonido del equipo no se ha iniciado: {reason}</translation>
    </message>
    <message>
        <source>The downloaded voice is not the expected file. Try again, or add one from a folder.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>La voz descargada no es el archivo esperado. Vuelve a intentarlo o añade una desde una carpeta.</translation>
    </message>
    <message>
        <source>The microphone stopped. Plug it back in, or choose another.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>El micrófono se ha detenido. Vuelve a conectarlo o elige otro.</translation>
    </message>
    <message>
        <source>The microphone “{name}” would not start. Close other programs that use it, allow it in the computer&apos;s privacy settings, or choose another.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>El micrófono «{name}» no se ha iniciado. Cierra otros programas que lo usen, permítelo en los ajustes de privacidad del equipo o elige otro.</translation>
    </message>
    <message>
        <source>The model in {folder} is incomplete or damaged ({reason}).</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>El modelo de {folder} está incompleto o dañado ({reason}).</translation>
    </message>
    <message>
        <source>The sound library PortAudio is missing. Install it with “{command}”, then start the tutor again.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Falta la biblioteca de sonido PortAudio. Instálala con «{command}» y vuelve a abrir el tutor.</translation>
    </message>
    <message>
        <source>The stored measurements of an attempt are damaged.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Las mediciones guardadas de un intento están dañadas.</translation>
    </message>
    <message>
        <source>The teacher has not put the folder of this class in {path}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Tu profe no ha puesto la carpeta de esta clase en {path}.</translation>
    </message>
    <message>
        <source>The teacher&apos;s computer has not yet written to {path}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>El equipo de tu profe todavía no ha guardado nada en {path}.</translation>
    </message>
    <message>
        <source>The text is too long to say in five minutes: the most is {words} words or {sounds} sounds.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>El texto es demasiado largo para decirlo en cinco minutos: el máximo es de {words} palabras o {sounds} sonidos.</translation>
    </message>
    <message>
        <source>The voice cannot say “{phone}”, which is not an ARPAbet phone.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>La voz no puede decir «{phone}», que no es un sonido de ARPAbet.</translation>
    </message>
    <message>
        <source>The voice could not be downloaded ({reason}). Check the connection, or add a voice from a folder.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No se ha podido descargar la voz ({reason}). Comprueba la conexión o añade una voz desde una carpeta.</translation>
    </message>
    <message>
        <source>The voice could not be saved in {folder}: {reason}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No se ha podido guardar la voz en {folder}: {reason}.</translation>
    </message>
    <message>
        <source>The voice needs {name} in {folder}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>La voz necesita {name} en {folder}.</translation>
    </message>
    <message>
        <source>There are no built-in words for the sound /{sound}/.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No hay palabras incluidas para el sonido /{sound}/.</translation>
    </message>
    <message>
        <source>There are no picture codes yet. Your teacher must update the tutor and share the class again.</source>
        <translation>Aún no hay claves de dibujos. Tu profe tiene que actualizar el tutor y volver a compartir la clase.</translation>
    </message>
    <message>
        <source>There are no sounds between the slashes.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No hay sonidos entre las barras.</translation>
    </message>
    <message>
        <source>There is no Piper voice in {folder}. A voice is an .onnx file and its .onnx.json file.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No hay ninguna voz de Piper en {folder}. Una voz es un archivo .onnx con su archivo .onnx.json.</translation>
    </message>
    <message>
        <source>There is no backup of {path}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No hay ninguna copia de seguridad de {path}.</translation>
    </message>
    <message>
        <source>There is no class file at {path}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No hay ningún archivo de clase en {path}.</translation>
    </message>
    <message>
        <source>There is no class folder in {path}. Its name starts with “{prefix}”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No hay ninguna carpeta de clase en {path}. Su nombre empieza por «{prefix}».</translation>
    </message>
    <message>
        <source>There is no encoding called &apos;{encoding}&apos;.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No hay ninguna codificación llamada «{encoding}».</translation>
    </message>
    <message>
        <source>There is no engine called “{engine}”. The engines are classic and neural.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No hay ningún motor llamado «{engine}». Los motores son classic y neural.</translation>
    </message>
    <message>
        <source>There is no file &quot;{path}&quot;.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No existe el archivo «{path}».</translation>
    </message>
    <message>
        <source>There is no folder {path}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No existe la carpeta {path}.</translation>
    </message>
    <message>
        <source>There is no pupil called “{name}” in this class.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No hay ningún alumno llamado «{name}» en esta clase.</translation>
    </message>
    <message>
        <source>There is nothing for the voice to say.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>La voz no tiene nada que decir.</translation>
    </message>
    <message>
        <source>There is nothing to say: the text has no words in it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No hay nada que decir: el texto no tiene palabras en inglés.</translation>
    </message>
    <message>
        <source>There is nothing to say: the text is empty.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No hay nada que decir: el texto está vacío.</translation>
    </message>
    <message>
        <source>There is nothing to undo: the class uses the calibration that came with the tutor.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No hay nada que deshacer: la clase usa la calibración que venía con el tutor.</translation>
    </message>
    <message>
        <source>These takes were scored by different models: {models}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Estas grabaciones se puntuaron con modelos distintos: {models}.</translation>
    </message>
    <message>
        <source>This attempt came in a bundle that was tampered with, and cannot be moved.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Este intento llegó en un paquete manipulado y no se puede mover.</translation>
    </message>
    <message>
        <source>This attempt is no longer in the class.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Este intento ya no está en la clase.</translation>
    </message>
    <message>
        <source>This attempt was stored by a newer version of the tutor. Please update.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Este intento se guardó con una versión más reciente del tutor. Actualízalo.</translation>
    </message>
    <message>
        <source>This attempt&apos;s recording has not reached this computer yet. Collect it first.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>La grabación de este intento aún no ha llegado a este equipo. Recógela primero.</translation>
    </message>
    <message>
        <source>This bundle holds pupils&apos; work. To join a class, open the teacher&apos;s bundle.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Este archivo contiene trabajo de alumnos. Para entrar en una clase, abre el archivo de tu profe.</translation>
    </message>
    <message>
        <source>This calibration was made by a newer version of the tutor. Please update.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Esta calibración se creó con una versión más reciente del tutor. Actualízalo.</translation>
    </message>
    <message>
        <source>This calibration was made for the model “{its}” and cannot be used with “{model}”. Calibrate again with this model, or use the one that comes with it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Esta calibración se hizo para el modelo «{its}» y no sirve para «{model}». Calibra de nuevo con este modelo o usa la que viene con él.</translation>
    </message>
    <message>
        <source>This cannot be saved: {reason}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No se puede guardar: {reason}.</translation>
    </message>
    <message>
        <source>This computer has just become the teacher&apos;s. Try again.</source>
        <translation>Este ordenador acaba de pasar a ser el del profesor. Inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>This is a pupil&apos;s copy of the class. Only the teacher&apos;s computer can do that.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Esta es la copia de la clase para alumnos. Eso solo se puede hacer en el equipo del docente.</translation>
    </message>
    <message>
        <source>This is not a calibration: it has no {key}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Esto no es una calibración: le falta {key}.</translation>
    </message>
    <message>
        <source>This is not a calibration: {reason}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Esto no es una calibración: {reason}.</translation>
    </message>
    <message>
        <source>This lesson is no longer in the class.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Esta lección ya no está en la clase.</translation>
    </message>
    <message>
        <source>This pupil is no longer in the class.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Este alumno ya no está en la clase.</translation>
    </message>
    <message>
        <source>This work is no longer set.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Esta tarea ya no está asignada.</translation>
    </message>
    <message>
        <source>Too many wrong PINs. Wait {seconds} seconds and try again.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Demasiados PIN incorrectos. Espera {seconds} segundos y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>Too many wrong tries. Wait {seconds} seconds, or ask your teacher.</source>
        <translation>Demasiados fallos. Espera {seconds} segundos o pregunta a tu profe.</translation>
    </message>
    <message>
        <source>Type the word as it sounds, such as “shuh VAWN”, or in IPA between slashes.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Escribe la palabra como suena en inglés, por ejemplo «shuh VAWN», o en AFI entre barras.</translation>
    </message>
    <message>
        <source>ffmpeg could not be run on {name}: {reason}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No se ha podido ejecutar ffmpeg con {name}: {reason}</translation>
    </message>
    <message>
        <source>{folder} is not a model: it has no readable {name}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{folder} no es un modelo: no tiene un {name} legible.</translation>
    </message>
    <message>
        <source>{name} cannot be opened. Keep it on this computer, in a folder that you can write to.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No se puede abrir {name}. Guárdalo en este equipo, en una carpeta en la que puedas escribir.</translation>
    </message>
    <message>
        <source>{name} cannot be opened: {reason}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No se puede abrir {name}: {reason}.</translation>
    </message>
    <message>
        <source>{name} cannot be read or written. The disk may be full, faulty or unplugged.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No se puede leer ni guardar {name}. Puede que el disco esté lleno, averiado o desconectado.</translation>
    </message>
    <message>
        <source>{name} cannot grow, because the disk is full. Free some space and try again.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No se puede guardar más en {name} porque el disco está lleno. Libera espacio y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>{name} does not hold a Piper voice&apos;s settings.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} no contiene los ajustes de una voz de Piper.</translation>
    </message>
    <message>
        <source>{name} has bytes in it that are not text. Save it as xlsx, ods, CSV or plain text.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} contiene datos que no son texto. Guárdalo como xlsx, ods, CSV o texto sin formato.</translation>
    </message>
    <message>
        <source>{name} has more than {most} rows. Split it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} tiene más de {most} filas. Divídelo.</translation>
    </message>
    <message>
        <source>{name} has no English words in it. Put one word or sentence on each row.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} no tiene palabras en inglés. Pon una palabra o frase en cada fila.</translation>
    </message>
    <message>
        <source>{name} has no class called “{wanted}”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} no tiene ninguna clase llamada «{wanted}».</translation>
    </message>
    <message>
        <source>{name} has no column called {column}. It needs a header row with {required}; line {line} has {found}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} no tiene ninguna columna llamada {column}. Necesita una fila de encabezado con {required}; la línea {line} tiene {found}.</translation>
    </message>
    <message>
        <source>{name} has no names in it. Put one pupil on each row.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} no tiene nombres. Pon un alumno en cada fila.</translation>
    </message>
    <message>
        <source>{name} has nothing in column {letter}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} no tiene nada en la columna {letter}.</translation>
    </message>
    <message>
        <source>{name} has {count} names, and a class holds at most {most}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} tiene {count} nombres, y en una clase caben como máximo {most}.</translation>
    </message>
    <message>
        <source>{name} has {rate} samples a second, too few to hold speech.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} tiene {rate} muestras por segundo, demasiado pocas para la voz.</translation>
    </message>
    <message>
        <source>{name} holds a path that does not belong in a bundle: {path}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} contiene una ruta que no debería estar en un paquete: {path}.</translation>
    </message>
    <message>
        <source>{name} holds no sound.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} no contiene sonido.</translation>
    </message>
    <message>
        <source>{name} is a backup of another class: “{its_class}”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} es una copia de seguridad de otra clase: «{its_class}».</translation>
    </message>
    <message>
        <source>{name} is a folder, not a recording.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} es una carpeta, no una grabación.</translation>
    </message>
    <message>
        <source>{name} is a pupil&apos;s bundle, but would change what only the teacher may: {kind}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} es un paquete de un alumno, pero cambiaría algo que solo puede cambiar el docente: {kind}.</translation>
    </message>
    <message>
        <source>{name} is busy in another copy of the tutor. Try again in a moment.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} está en uso en otra ventana del tutor. Vuelve a intentarlo en un momento.</translation>
    </message>
    <message>
        <source>{name} is damaged or is not a bundle{detail}. Ask for it again.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} está dañado o no es un paquete de clase{detail}. Pídelo de nuevo.</translation>
    </message>
    <message>
        <source>{name} is damaged or was not copied in full.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} está dañado o no se copió entero.</translation>
    </message>
    <message>
        <source>{name} is damaged, has a password, or is not a spreadsheet. Save it again as xlsx, ods or CSV.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} está dañado, tiene contraseña o no es una hoja de cálculo. Vuelve a guardarlo como xlsx, ods o CSV.</translation>
    </message>
    <message>
        <source>{name} is damaged, or is still arriving. It will be read again.</source>
        <translation>{name} está dañado o aún está llegando. Se volverá a leer.</translation>
    </message>
    <message>
        <source>{name} is damaged. Restore it from a backup.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} está dañado. Restáuralo desde una copia de seguridad.</translation>
    </message>
    <message>
        <source>{name} is empty.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} está vacío.</translation>
    </message>
    <message>
        <source>{name} is from another class: “{its_class}”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} es de otra clase: «{its_class}».</translation>
    </message>
    <message>
        <source>{name} is larger than {most} MB. Split it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} ocupa más de {most} MB. Divídelo.</translation>
    </message>
    <message>
        <source>{name} is longer than {minutes:.2g} minutes, the most that the tutor takes.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} dura más de {minutes:.2g} minutos, el máximo que admite el tutor.</translation>
    </message>
    <message>
        <source>{name} is not a Piper voice, or was not copied whole.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} no es una voz de Piper o no se copió entero.</translation>
    </message>
    <message>
        <source>{name} is not a class file, or is damaged. If it was one, restore it from a backup.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} no es un archivo de clase o está dañado. Si lo era, restáuralo desde una copia de seguridad.</translation>
    </message>
    <message>
        <source>{name} is not a recording. Use a WAV, FLAC, MP3, Ogg, m4a or webm file.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} no es una grabación. Usa un archivo WAV, FLAC, MP3, Ogg, m4a o webm.</translation>
    </message>
    <message>
        <source>{name} is not a table: {reason}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} no es una tabla: {reason}.</translation>
    </message>
    <message>
        <source>{name} is not an English voice.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} no es una voz en inglés.</translation>
    </message>
    <message>
        <source>{name} is not audio.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} no es audio.</translation>
    </message>
    <message>
        <source>{name} is not text in {encoding}. Save it as xlsx or as CSV UTF-8.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} no es texto en {encoding}. Guárdalo como xlsx o como CSV UTF-8.</translation>
    </message>
    <message>
        <source>{name} is read-only. Copy it to a folder that you can write to.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} es de solo lectura. Cópialo a una carpeta en la que puedas escribir.</translation>
    </message>
    <message>
        <source>{name} is too large: a bundle holds at most {megabytes} MB and {events} events.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} es demasiado grande: un paquete admite como máximo {megabytes} MB y {events} registros.</translation>
    </message>
    <message>
        <source>{name} is too long. Import at most {most} words at a time.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} es demasiado largo. Importa como máximo {most} palabras cada vez.</translation>
    </message>
    <message>
        <source>{name} needs the free program ffmpeg. Install it with `{command}`, or save the recording as WAV.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} necesita el programa gratuito ffmpeg. Instálalo con «{command}» o guarda la grabación como WAV.</translation>
    </message>
    <message>
        <source>{name} spans more than {most} cells. Split it, or delete cells far from the rest.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} abarca más de {most} celdas. Divídelo o borra las celdas alejadas del resto.</translation>
    </message>
    <message>
        <source>{name} unpacks to more than {most} MB. Split it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} ocupa más de {most} MB al descomprimirlo. Divídelo.</translation>
    </message>
    <message>
        <source>{name} was made by a newer version of the tutor. Please update.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} se creó con una versión más reciente del tutor. Actualízalo.</translation>
    </message>
    <message>
        <source>{name} was not signed by the teacher of this class, or was changed afterwards.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} no lleva la firma del docente de esta clase, o se modificó después.</translation>
    </message>
    <message>
        <source>{name}, line {line}: a rank is a whole number from 1 to 5, not “{rank}”. No rating was imported.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name}, línea {line}: las estrellas son un número entero del 1 al 5, no «{rank}». No se ha importado ninguna nota.</translation>
    </message>
    <message>
        <source>{name}, line {line}: there is no attempt “{attempt}” in this class. No rating was imported.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name}, línea {line}: en esta clase no hay ningún intento «{attempt}». No se ha importado ninguna nota.</translation>
    </message>
    <message>
        <source>{name}, line {line}: two columns are called &apos;{column}&apos;. Rename one.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name}, línea {line}: hay dos columnas llamadas «{column}». Cambia el nombre de una.</translation>
    </message>
    <message>
        <source>{name}, sheet “{sheet}”, row {row}: a number is too large for the date or time that it is formatted as. Format it as a number, or save the sheet as CSV.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name}, hoja «{sheet}», fila {row}: un número es demasiado grande para su formato de fecha u hora. Dale formato de número o guarda la hoja como CSV.</translation>
    </message>
    <message>
        <source>{name}: {fault} No rating was imported.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name}: {fault} No se ha importado ninguna nota.</translation>
    </message>
    <message>
        <source>{path} already exists. Choose another name.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{path} ya existe. Elige otro nombre.</translation>
    </message>
    <message>
        <source>{path} holds several classes. Choose one of these folders: {named}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{path} contiene varias clases. Elige una de estas carpetas: {named}.</translation>
    </message>
    <message>
        <source>{path} is a class file. Give the bundle another name.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{path} es un archivo de clase. Ponle otro nombre al paquete.</translation>
    </message>
    <message>
        <source>{path} is not a calibration: it is not JSON ({reason}).</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{path} no es una calibración: no es JSON ({reason}).</translation>
    </message>
    <message>
        <source>{path}: {reason}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{path}: {reason}</translation>
    </message>
    <message>
        <source>“{name}” could be any of {labels}. Write which.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>«{name}» puede ser cualquiera de estos: {labels}. Indica cuál.</translation>
    </message>
    <message>
        <source>“{phone}” is not an ARPAbet phone. Phones look like this: TH IH1 NG K.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>«{phone}» no es un sonido de ARPAbet. Se escriben así: TH IH1 NG K.</translation>
    </message>
    <message>
        <source>“{start}…” is too long to be a word: the most is {most} letters.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>«{start}…» es demasiado largo para ser una palabra: el máximo es de {most} letras.</translation>
    </message>
    <message>
        <source>“{symbol}” is not the IPA symbol of an English sound.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>«{symbol}» no es el símbolo AFI de un sonido del inglés.</translation>
    </message>
    <message>
        <source>“{word}” cannot be said: it has no vowel. Check its spelling.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>«{word}» no se puede pronunciar: no tiene vocal. Revisa cómo se escribe.</translation>
    </message>
    <message>
        <source>“{word}” is not in this model&apos;s lexicon.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>«{word}» no está en el léxico de este modelo.</translation>
    </message>
    <message>
        <source>“{word}” is not written in English letters.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>«{word}» no está escrito con letras del inglés.</translation>
    </message>
</context>
</TS>
