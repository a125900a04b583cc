<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES" sourcelanguage="en">
<context>
    <name>tutor</name>
    <message>
        <source>1  The first is better</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>1  La primera es mejor</translation>
    </message>
    <message>
        <source>1 or 2 chooses · Space plays both again · Backspace goes back · → skips two that are alike</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>1 o 2 elige · Espacio repite ambas · Retroceso vuelve · → salta si son parecidas</translation>
    </message>
    <message>
        <source>1 to 5 rates · Space plays again · Backspace goes back · → skips</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>De 1 a 5 califica · Espacio repite · Retroceso vuelve · → salta</translation>
    </message>
    <message>
        <source>2  The second is better</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>2  La segunda es mejor</translation>
    </message>
    <message>
        <source>A PIN keeps pupils out of the teacher&apos;s side.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Un PIN impide que los alumnos entren en la zona docente.</translation>
    </message>
    <message>
        <source>A PIN needs at least {count} digits or letters.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>El PIN necesita al menos {count} cifras o letras.</translation>
    </message>
    <message>
        <source>A lesson holds at most {count} words.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Una lección admite {count} palabras como máximo.</translation>
    </message>
    <message>
        <source>A lesson needs at least one word.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Una lección necesita al menos una palabra.</translation>
    </message>
    <message>
        <source>A page for each pupil (PDF)…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Una página por alumno (PDF)…</translation>
    </message>
    <message>
        <source>A test. Tries for each word:</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Examen. Intentos por palabra:</translation>
    </message>
    <message>
        <source>Add</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Add a lesson first.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Añade primero una lección.</translation>
    </message>
    <message>
        <source>Add a word list</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Añadir vocabulario</translation>
    </message>
    <message>
        <source>Add a word or sentence</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Añadir una palabra o frase</translation>
    </message>
    <message>
        <source>Add pupils</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Añadir alumnos</translation>
    </message>
    <message>
        <source>After</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Después</translation>
    </message>
    <message>
        <source>After an update</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Tras una actualización</translation>
    </message>
    <message>
        <source>Agreement between raters</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Acuerdo entre evaluadores</translation>
    </message>
    <message>
        <source>All your ratings are the same, so there is nothing to learn. Rate better and worse recordings.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Todas tus notas son iguales, así que no hay nada que aprender. Califica grabaciones mejores y peores.</translation>
    </message>
    <message>
        <source>Already in the class</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Ya está en la clase</translation>
    </message>
    <message>
        <source>Another rater…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Otro evaluador…</translation>
    </message>
    <message>
        <source>Any accepted reading</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Cualquier lectura válida</translation>
    </message>
    <message>
        <source>As practice or as a test, for everyone or a few.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Como práctica o examen, para todos o para algunos.</translation>
    </message>
    <message>
        <source>Ask a colleague to rate too, under “Listen and rate”, to see how well you agree.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Pide a un colega que califique en «Calificar» para ver cuánto coincidís.</translation>
    </message>
    <message>
        <source>Assign</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Asignar</translation>
    </message>
    <message>
        <source>Assign work</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Asignar tarea</translation>
    </message>
    <message>
        <source>Assigned: {title}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Asignada: {title}</translation>
    </message>
    <message>
        <source>Assignments</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Tareas</translation>
    </message>
    <message>
        <source>Average gap, in stars</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Diferencia media</translation>
    </message>
    <message>
        <source>Average stars</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Media de estrellas</translation>
    </message>
    <message>
        <source>Average stars by day</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Media de estrellas por día</translation>
    </message>
    <message>
        <source>Back</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Back up now</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Copiar ahora</translation>
    </message>
    <message>
        <source>Backups</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Copias de seguridad</translation>
    </message>
    <message>
        <source>Before</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Built-in lessons</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Lecciones incluidas</translation>
    </message>
    <message>
        <source>By a stick or a shared folder. Not needed if pupils use this computer.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Con un USB o una carpeta compartida. No hace falta si usan este ordenador.</translation>
    </message>
    <message>
        <source>By files</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Con archivos</translation>
    </message>
    <message>
        <source>By pupil (r)</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Alumno (r)</translation>
    </message>
    <message>
        <source>By word (r)</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Palabra (r)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Cannot be said</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No se puede decir</translation>
    </message>
    <message>
        <source>Change the PIN</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Cambiar el PIN</translation>
    </message>
    <message>
        <source>Check and edit</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Revisar y editar</translation>
    </message>
    <message>
        <source>Choose a PIN</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Elegir un PIN</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Elegir una carpeta…</translation>
    </message>
    <message>
        <source>Choose at least one pupil.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Elige al menos un alumno.</translation>
    </message>
    <message>
        <source>Choosing recordings…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Eligiendo grabaciones…</translation>
    </message>
    <message>
        <source>Class</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Class folder</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Carpeta de la clase</translation>
    </message>
    <message>
        <source>Classes</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Clases</translation>
    </message>
    <message>
        <source>Classes…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Clases…</translation>
    </message>
    <message>
        <source>Close</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Code</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Clave</translation>
    </message>
    <message>
        <source>Collect pupils&apos; files…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Recoger archivos de alumnos…</translation>
    </message>
    <message>
        <source>Collected files</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Archivos recogidos</translation>
    </message>
    <message>
        <source>Collecting…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Recogiendo…</translation>
    </message>
    <message>
        <source>Colours</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Comment</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Comentario</translation>
    </message>
    <message>
        <source>Comment for the pupil (C)</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Comentario para el alumno (C)</translation>
    </message>
    <message>
        <source>Compare two</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Comparar dos</translation>
    </message>
    <message>
        <source>Copies that this computer cannot reach</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Copias fuera del alcance de este ordenador</translation>
    </message>
    <message>
        <source>Correlation</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Correlación</translation>
    </message>
    <message>
        <source>Count it again</source>
        <translation>Volver a contarlo</translation>
    </message>
    <message>
        <source>Count rare ranks as much as common ones</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Dar igual peso a las notas poco frecuentes</translation>
    </message>
    <message>
        <source>Create</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Crear</translation>
    </message>
    <message>
        <source>Create a class</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Crear una clase</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Dañada</translation>
    </message>
    <message>
        <source>Dark</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Date</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Days practised</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Días de práctica</translation>
    </message>
    <message>
        <source>Delete</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Delete recordings older than {count} days, now and from now on? This cannot be undone.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>¿Borrar las grabaciones de más de {count} días, ahora y en adelante? No se puede deshacer.</translation>
    </message>
    <message>
        <source>Delete this yourself, and any copy of it: {path}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Borra tú este archivo y todas sus copias: {path}</translation>
    </message>
    <message>
        <source>Details</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Do not count it</source>
        <translation>No contarlo</translation>
    </message>
    <message>
        <source>Done</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Drill</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Ejercicio</translation>
    </message>
    <message>
        <source>Drill: {sound}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Ejercicio: {sound}</translation>
    </message>
    <message>
        <source>Due</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Entrega</translation>
    </message>
    <message>
        <source>Due date</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Due on</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Para el</translation>
    </message>
    <message>
        <source>Due {date}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Para el {date}</translation>
    </message>
    <message>
        <source>Each dot is one of your ratings. The steps are the tutor&apos;s stars: dashed before, solid after.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Cada punto es una nota tuya. Los escalones son las estrellas del tutor: antes, a trazos; después, continuos.</translation>
    </message>
    <message>
        <source>Each rating is checked against a tutor that did not learn from it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Cada nota se compara con un tutor que no aprendió de ella.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Erase {name} for good? Their recordings and marks go from the class, its backups and the class folder. This cannot be undone.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>¿Eliminar a {name} para siempre? Sus grabaciones y notas se borran de la clase, de sus copias de seguridad y de la carpeta de la clase. No se puede deshacer.</translation>
    </message>
    <message>
        <source>Erase…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Erasing…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Eliminando…</translation>
    </message>
    <message>
        <source>Everyone has done the work.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Todos han hecho la tarea.</translation>
    </message>
    <message>
        <source>Exchange now</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Sincronizar ahora</translation>
    </message>
    <message>
        <source>Excused sounds</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Sonidos exentos</translation>
    </message>
    <message>
        <source>Excused sounds: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Sonidos exentos: {count}</translation>
    </message>
    <message>
        <source>Export</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Export (CSV)…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Exportar (CSV)…</translation>
    </message>
    <message>
        <source>Export (Excel)…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Exportar (Excel)…</translation>
    </message>
    <message>
        <source>Export with the recordings…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Exportar con las grabaciones…</translation>
    </message>
    <message>
        <source>Extra tries: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Intentos de más: {count}</translation>
    </message>
    <message>
        <source>Extra tries: {names}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Intentos de más: {names}</translation>
    </message>
    <message>
        <source>File</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Files refused: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Archivos rechazados: {count}</translation>
    </message>
    <message>
        <source>Find a pupil</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Buscar un alumno</translation>
    </message>
    <message>
        <source>First</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Primera</translation>
    </message>
    <message>
        <source>Fixed reading</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Lectura fijada</translation>
    </message>
    <message>
        <source>For ever</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Para siempre</translation>
    </message>
    <message>
        <source>For example: Year 5 English</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Por ejemplo: Inglés 5.º B</translation>
    </message>
    <message>
        <source>For example: shiv AWN or /ʃəˈvɔn/</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Por ejemplo: shiv AWN o /ʃəˈvɔn/</translation>
    </message>
    <message>
        <source>For teachers</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Para docentes</translation>
    </message>
    <message>
        <source>For {count} days</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Durante {count} días</translation>
    </message>
    <message>
        <source>Four steps to start</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Cuatro pasos para empezar</translation>
    </message>
    <message>
        <source>Gap, counting ranks equally</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Diferencia, con igual peso</translation>
    </message>
    <message>
        <source>Print the card</source>
        <translation>Imprimir la tarjeta</translation>
    </message>
    <message>
        <source>Print the cards (PDF)…</source>
        <translation>Imprimir las tarjetas (PDF)…</translation>
    </message>
    <message>
        <source>Give the class a name.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Ponle un nombre a la clase.</translation>
    </message>
    <message>
        <source>A new pupil?</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>¿Alumno nuevo?</translation>
    </message>
    <message>
        <source>All of them</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Already in the class?</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>¿Ya está en la clase?</translation>
    </message>
    <message>
        <source>Another pupil</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Otro alumno</translation>
    </message>
    <message>
        <source>Choose a class</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Elige una clase</translation>
    </message>
    <message>
        <source>Do pupils use this folder too?</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>¿Los alumnos también usan esta carpeta?</translation>
    </message>
    <message>
        <source>Family name</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Apellido</translation>
    </message>
    <message>
        <source>Family name first</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Apellido primero</translation>
    </message>
    <message>
        <source>First language</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Lengua materna</translation>
    </message>
    <message>
        <source>Forms or meaning</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Formas o significado</translation>
    </message>
    <message>
        <source>Give this pupil a new code…</source>
        <translation>Dar una clave nueva a este alumno…</translation>
    </message>
    <message>
        <source>Give {name} a new code? The old one stops working, and no work is lost.</source>
        <translation>¿Dar una clave nueva a {name}? La anterior deja de servir y no se pierde ningún trabajo.</translation>
    </message>
    <message>
        <source>Given name</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Nombre de pila</translation>
    </message>
    <message>
        <source>Gradebook (CSV)…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Cuaderno de notas (CSV)…</translation>
    </message>
    <message>
        <source>Gradebook (Excel)…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Cuaderno de notas (Excel)…</translation>
    </message>
    <message>
        <source>Guessed</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Deducida</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Mapa de calor</translation>
    </message>
    <message>
        <source>Heat maps</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Mapas de calor</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Oculta</translation>
    </message>
    <message>
        <source>Hide the codes</source>
        <translation>Ocultar las claves</translation>
    </message>
    <message>
        <source>How it sounds to the tutor</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Cómo le suena al tutor</translation>
    </message>
    <message>
        <source>How well each sound is said lately, out of 100. The class&apos;s weakest come first.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Qué tal sale cada sonido últimamente, sobre 100. Primero, los más flojos de la clase.</translation>
    </message>
    <message>
        <source>I forgot the PIN</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>He olvidado el PIN</translation>
    </message>
    <message>
        <source>I have written it down</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Ya lo he anotado</translation>
    </message>
    <message>
        <source>Import…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>In use or read-only, and will be tried again: {path}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>En uso o de solo lectura; se volverá a intentar: {path}</translation>
    </message>
    <message>
        <source>In your file each pupil can read the lessons, and only their own marks and comments. Collecting twice is harmless.</source>
        <translation>En tu archivo cada alumno puede leer las lecciones, y solo sus propias notas y comentarios. Recoger dos veces no hace daño.</translation>
    </message>
    <message>
        <source>It has no model yet. Record one, or add a voice in Settings.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Aún no tiene modelo. Graba uno o añade una voz en Ajustes.</translation>
    </message>
    <message>
        <source>It is not there just now. Plug in the stick; nothing is lost meanwhile.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Ahora no está disponible. Conecta el USB; mientras tanto no se pierde nada.</translation>
    </message>
    <message>
        <source>It replaces a forgotten PIN or a lost computer, and is shown only now. Keep it where pupils cannot see it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Sirve si olvidas el PIN o pierdes el ordenador, y solo se muestra ahora. Guárdalo donde los alumnos no lo vean.</translation>
    </message>
    <message>
        <source>Keep recordings</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Conservar grabaciones</translation>
    </message>
    <message>
        <source>Kind</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Kinder</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Más indulgente</translation>
    </message>
    <message>
        <source>Last seen</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Última vez</translation>
    </message>
    <message>
        <source>Learning from your ratings…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Aprendiendo de tus notas…</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>Left out, because another model scored them: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Omitidas porque las puntuó otro modelo: {count}</translation>
    </message>
    <message>
        <source>Left out: {reason}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Omitida: {reason}</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Lesson, words: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Lección, palabras: {count}</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Lessons added: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Lecciones añadidas: {count}</translation>
    </message>
    <message>
        <source>Lessons updated: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Lecciones actualizadas: {count}</translation>
    </message>
    <message>
        <source>Lessons: {lessons}. Words: {words}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Lecciones: {lessons}. Palabras: {words}</translation>
    </message>
    <message>
        <source>Level</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Light</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Like a native</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Como un nativo</translation>
    </message>
    <message>
        <source>Like this computer</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>Line {number}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Línea {number}</translation>
    </message>
    <message>
        <source>Lines left out: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Líneas omitidas: {count}</translation>
    </message>
    <message>
        <source>Listen and rate</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Calificar</translation>
    </message>
    <message>
        <source>Listen to {sound}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Escuchar {sound}</translation>
    </message>
    <message>
        <source>Lock and leave</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Bloquear y salir</translation>
    </message>
    <message>
        <source>Looking for it…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Buscándola…</translation>
    </message>
    <message>
        <source>Mark a sound</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Marcar un sonido</translation>
    </message>
    <message>
        <source>Mark a sound (M)</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Marcar un sonido (M)</translation>
    </message>
    <message>
        <source>Marking earlier practice again…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Recalificando la práctica anterior…</translation>
    </message>
    <message>
        <source>Match my ratings</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Ajustar a mis notas</translation>
    </message>
    <message>
        <source>Matched to your ratings</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Ajustado a tus notas</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Significado</translation>
    </message>
    <message>
        <source>Microphone and speaker</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Micrófono y altavoz</translation>
    </message>
    <message>
        <source>Middle name</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Segundo nombre</translation>
    </message>
    <message>
        <source>Move</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Move down</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Move my class to this computer</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Mover mi clase a este ordenador</translation>
    </message>
    <message>
        <source>Move this try</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Mover este intento</translation>
    </message>
    <message>
        <source>Move up</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Much kinder</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Muy indulgente</translation>
    </message>
    <message>
        <source>Much stricter</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Muy exigente</translation>
    </message>
    <message>
        <source>My standard</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Mi criterio</translation>
    </message>
    <message>
        <source>Name</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Nombre de la clase</translation>
    </message>
    <message>
        <source>New PIN</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>PIN nuevo</translation>
    </message>
    <message>
        <source>New code</source>
        <translation>Clave nueva</translation>
    </message>
    <message>
        <source>New or changed ratings: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Notas nuevas o cambiadas: {count}</translation>
    </message>
    <message>
        <source>New pupils: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Alumnos nuevos: {count}</translation>
    </message>
    <message>
        <source>New tries: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Intentos nuevos: {count}</translation>
    </message>
    <message>
        <source>New words</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Palabras nuevas</translation>
    </message>
    <message>
        <source>Next</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Next to check: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Por revisar: {count}</translation>
    </message>
    <message>
        <source>No lessons yet. Paste a word list, or take a built-in lesson.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Aún no hay lecciones. Pega una lista de palabras o elige una lección incluida.</translation>
    </message>
    <message>
        <source>No model voice</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Sin voz modelo</translation>
    </message>
    <message>
        <source>No pupils here. Press “Add pupils” and paste their names.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No hay alumnos. Pulsa «Añadir alumnos» y pega sus nombres.</translation>
    </message>
    <message>
        <source>No recordings yet.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Aún no hay grabaciones.</translation>
    </message>
    <message>
        <source>No sound stands out as weak.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Ningún sonido destaca por flojo.</translation>
    </message>
    <message>
        <source>No time to rate? Make the tutor kinder or stricter for the whole class. Tests keep their marks.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>¿Sin tiempo para calificar? Cambia la exigencia para toda la clase. Los exámenes conservan su nota.</translation>
    </message>
    <message>
        <source>No work is set just now.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Ahora no hay tareas.</translation>
    </message>
    <message>
        <source>None</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Normal</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation>No cuenta</translation>
    </message>
    <message>
        <source>Not done yet</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Not in the dictionary, so the tutor guessed. Choose its guess if that is right, or correct it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No está en el diccionario y el tutor la ha deducido. Elígela si es correcta, o corrígela.</translation>
    </message>
    <message>
        <source>Not passed yet</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Aún sin aprobar</translation>
    </message>
    <message>
        <source>Not recognisable</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Irreconocible</translation>
    </message>
    <message>
        <source>Not started</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Sin empezar</translation>
    </message>
    <message>
        <source>Not to be said as</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No confundir con</translation>
    </message>
    <message>
        <source>Not used</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No se usa</translation>
    </message>
    <message>
        <source>Older recordings are deleted on every computer, in the backups and in the class folder. Marks stay.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Las más antiguas se borran de todos los ordenadores, de las copias y de la carpeta de la clase. Las notas se quedan.</translation>
    </message>
    <message>
        <source>One is made each day beside the class file, and the last five are kept.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Cada día se hace una junto al archivo de la clase, y se guardan las cinco últimas.</translation>
    </message>
    <message>
        <source>One pupil on each line, or rows copied from a spreadsheet.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Un alumno por línea, o filas copiadas de una hoja de cálculo.</translation>
    </message>
    <message>
        <source>One sound wrong</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Un sonido mal</translation>
    </message>
    <message>
        <source>Only I use this folder</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Solo yo uso esta carpeta</translation>
    </message>
    <message>
        <source>Only this pronunciation passes.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Solo se aprueba con esta pronunciación.</translation>
    </message>
    <message>
        <source>Only this reading passes, in an American or a British accent.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Solo vale esta lectura, con acento americano o británico.</translation>
    </message>
    <message>
        <source>Open</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Open a class file…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Abrir un archivo de clase…</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Abrir un archivo…</translation>
    </message>
    <message>
        <source>Or type how it sounds, then press Enter</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>O escribe cómo suena y pulsa Intro</translation>
    </message>
    <message>
        <source>Other computers erase the pupil when they next read the class folder or a new file from you.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Los demás ordenadores eliminarán al alumno cuando lean la carpeta de la clase o un archivo tuyo nuevo.</translation>
    </message>
    <message>
        <source>Overdue: {date}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Venció el {date}</translation>
    </message>
    <message>
        <source>Overview</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>PIN</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>PIN</translation>
    </message>
    <message>
        <source>Pairs in your order</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Pares en tu orden</translation>
    </message>
    <message>
        <source>Passed</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Aprobado</translation>
    </message>
    <message>
        <source>Passed: {share}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Aprobado: {share}</translation>
    </message>
    <message>
        <source>Paste it from your textbook. Built-in lessons are under Lessons.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Pégalo de tu libro de texto. Las lecciones incluidas están en Lecciones.</translation>
    </message>
    <message>
        <source>Paste the list here</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Pega aquí la lista</translation>
    </message>
    <message>
        <source>Paste their names, or open the school&apos;s list.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Pega sus nombres o abre la lista del centro.</translation>
    </message>
    <message>
        <source>Picture codes</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Claves de dibujos</translation>
    </message>
    <message>
        <source>Play</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Oír</translation>
    </message>
    <message>
        <source>Play slowly</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Oír despacio</translation>
    </message>
    <message>
        <source>Practice</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Practice tries scored by an older model: {count}. They keep their stars unless you score them again.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Intentos de práctica puntuados por un modelo anterior: {count}. Conservan sus estrellas salvo que los vuelvas a puntuar.</translation>
    </message>
    <message>
        <source>Press Space or the button, and say it. → goes to the next word.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Pulsa Espacio o el botón y dilo. → pasa a la palabra siguiente.</translation>
    </message>
    <message>
        <source>Press a cell to listen.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Pulsa una celda para escuchar.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Previous</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Progress</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Pronunciation</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Pronunciación</translation>
    </message>
    <message>
        <source>Pronunciation guessed</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Pronunciación deducida</translation>
    </message>
    <message>
        <source>Pupil&apos;s copy</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Copia de alumno</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Alumnos</translation>
    </message>
    <message>
        <source>Pupils added: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Alumnos añadidos: {count}</translation>
    </message>
    <message>
        <source>Pupils ask you to listen: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Te piden que escuches: {count}</translation>
    </message>
    <message>
        <source>Pupils by sounds</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Alumnos por sonidos</translation>
    </message>
    <message>
        <source>Pupils by words: all</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Alumnos por palabras: todas</translation>
    </message>
    <message>
        <source>Pupils finished</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Han terminado</translation>
    </message>
    <message>
        <source>Pupils sign in with a picture code. Cards to hand out: {count}</source>
        <translation>Los alumnos entran con una clave de dibujos. Tarjetas por repartir: {count}</translation>
    </message>
    <message>
        <source>Pupils: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Alumnos: {count}</translation>
    </message>
    <message>
        <source>Put back</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Volver a incluir</translation>
    </message>
    <message>
        <source>Put the names, lessons, assignments and standard back as they were on {date}? Everything added since stays, and erased pupils do not return.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>¿Dejar los nombres, las lecciones, las tareas y el criterio como estaban el {date}? Lo añadido después se queda, y los alumnos eliminados no vuelven.</translation>
    </message>
    <message>
        <source>Rate about 50 recordings and the tutor learns to mark as you do. You see the result before it applies.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Califica unas 50 grabaciones y el tutor aprenderá a puntuar como tú. Verás el resultado antes de aplicarlo.</translation>
    </message>
    <message>
        <source>Rate one by one</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Una a una</translation>
    </message>
    <message>
        <source>Rated: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Calificadas: {count}</translation>
    </message>
    <message>
        <source>Raters</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Evaluadores</translation>
    </message>
    <message>
        <source>Ratings: {ratings} · Pairs: {comparisons}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Notas: {ratings} · Pares: {comparisons}</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Record the model</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Grabar el modelo</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Grabaciones</translation>
    </message>
    <message>
        <source>Recovery code</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Código de recuperación</translation>
    </message>
    <message>
        <source>Remove</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Remove “{title}” and its assignments? Pupils keep their recordings.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>¿Quitar «{title}» y sus tareas? Los alumnos conservan sus grabaciones.</translation>
    </message>
    <message>
        <source>Removed “{word}”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Se ha quitado «{word}».</translation>
    </message>
    <message>
        <source>Replace</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Replace {name}?</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>¿Reemplazar {name}?</translation>
    </message>
    <message>
        <source>Report</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Informe</translation>
    </message>
    <message>
        <source>Restore</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Restaurando…</translation>
    </message>
    <message>
        <source>Result</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Results appear here as soon as pupils have spoken.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Los resultados aparecerán aquí en cuanto los alumnos hablen.</translation>
    </message>
    <message>
        <source>Right, with accent</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Bien, con acento</translation>
    </message>
    <message>
        <source>Same stars</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Coinciden</translation>
    </message>
    <message>
        <source>Same stars as you</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Mismas estrellas que tú</translation>
    </message>
    <message>
        <source>Save</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save a file for pupils…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Guardar archivo para alumnos…</translation>
    </message>
    <message>
        <source>Saved {name}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Se ha guardado {name}.</translation>
    </message>
    <message>
        <source>Saved, but the tutor expected it to sound otherwise. Check its pronunciation of this word.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Guardada, pero el tutor esperaba que sonara distinto. Revisa su pronunciación de esta palabra.</translation>
    </message>
    <message>
        <source>Saved. Pupils will hear your voice.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Guardada. Los alumnos oirán tu voz.</translation>
    </message>
    <message>
        <source>Saved. Recordings deleted: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Guardado. Grabaciones borradas: {count}</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>School number</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Número de alumno</translation>
    </message>
    <message>
        <source>Score them again</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Volver a puntuar</translation>
    </message>
    <message>
        <source>Scored again: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Puntuados de nuevo: {count}</translation>
    </message>
    <message>
        <source>Second</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Segunda</translation>
    </message>
    <message>
        <source>See all</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Ver todo</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Frases</translation>
    </message>
    <message>
        <source>Set a new PIN</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Poner un PIN nuevo</translation>
    </message>
    <message>
        <source>Set up a class in five minutes: paste your pupils&apos; names and a word list. No network is needed.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Prepara una clase en cinco minutos: pega los nombres de tus alumnos y una lista de palabras. No hace falta red.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Several readings</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Varias lecturas</translation>
    </message>
    <message>
        <source>Several wrong</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Varios mal</translation>
    </message>
    <message>
        <source>Share and collect</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Dar y recoger</translation>
    </message>
    <message>
        <source>Share the class</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Compartir la clase</translation>
    </message>
    <message>
        <source>Show every code</source>
        <translation>Mostrar todas las claves</translation>
    </message>
    <message>
        <source>Show older</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Ver anteriores</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Ver la carpeta</translation>
    </message>
    <message>
        <source>Show this pupil&apos;s code</source>
        <translation>Mostrar la clave de este alumno</translation>
    </message>
    <message>
        <source>Shown, never scored</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Se muestra, no se puntúa</translation>
    </message>
    <message>
        <source>Shuffle, so that neighbours say different words</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Barajar, para que los vecinos no digan lo mismo</translation>
    </message>
    <message>
        <source>Skip</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Sonidos</translation>
    </message>
    <message>
        <source>Stars</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Estrellas</translation>
    </message>
    <message>
        <source>Stars needed to pass</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Estrellas para aprobar</translation>
    </message>
    <message>
        <source>Stars: {mean}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Estrellas: {mean}</translation>
    </message>
    <message>
        <source>Start</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Stop</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Stop using it</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Dejar de usarla</translation>
    </message>
    <message>
        <source>Stricter</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Más exigente</translation>
    </message>
    <message>
        <source>Strictness</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Exigencia</translation>
    </message>
    <message>
        <source>Table of ratings</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Tabla de notas</translation>
    </message>
    <message>
        <source>Tables and lists</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Tablas y listas</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Docente</translation>
    </message>
    <message>
        <source>Teacher&apos;s PIN</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>PIN del docente</translation>
    </message>
    <message>
        <source>Teacher&apos;s copy</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Copia del docente</translation>
    </message>
    <message>
        <source>Test, tries: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Examen, intentos: {count}</translation>
    </message>
    <message>
        <source>Test, withdrawn</source>
        <translation>Examen, retirado</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Ese no es el PIN.</translation>
    </message>
    <message>
        <source>The PIN again</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Repite el PIN</translation>
    </message>
    <message>
        <source>The class folder will be cleaned when it is next there: {path}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>La carpeta de la clase se limpiará cuando vuelva a estar disponible: {path}</translation>
    </message>
    <message>
        <source>The easy way: a USB stick or a shared folder. On each pupil&apos;s computer, press “Open a class” and choose it. Lessons and work then travel by themselves, even on computers that are wiped every night.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Lo más fácil: un USB o una carpeta compartida. En el ordenador de cada alumno, pulsa «Abrir una clase» y elígela. Las lecciones y el trabajo viajan solos, incluso en equipos que se borran cada noche.</translation>
    </message>
    <message>
        <source>The list has {listed}, number {number}. The class has {known}, number {known_number}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>En la lista está {listed}, número {number}. En la clase está {known}, número {known_number}.</translation>
    </message>
    <message>
        <source>The name and the tutor&apos;s stars appear once you have rated.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>El nombre y las estrellas del tutor aparecen al calificar.</translation>
    </message>
    <message>
        <source>The pupil asks you to listen</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>El alumno pide que escuches</translation>
    </message>
    <message>
        <source>The pupil&apos;s recording</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>La grabación del alumno</translation>
    </message>
    <message>
        <source>The recording, its stars and your comment go to that pupil.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>La grabación, sus estrellas y tu comentario pasan a ese alumno.</translation>
    </message>
    <message>
        <source>The same as the class</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Igual que la clase</translation>
    </message>
    <message>
        <source>The same pupil</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>El mismo alumno</translation>
    </message>
    <message>
        <source>The stars of each pupil&apos;s best try. A dark corner flags extra tries in a test.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Las estrellas del mejor intento de cada alumno. Una esquina marcada indica intentos de más en un examen.</translation>
    </message>
    <message>
        <source>The teacher&apos;s comments</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Comentarios del docente</translation>
    </message>
    <message>
        <source>The tutor already agrees with these ratings as well as it could learn to. Nothing changes.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>El tutor ya coincide con estas notas tanto como podría aprender. No cambia nada.</translation>
    </message>
    <message>
        <source>The tutor can agree with you better. If you accept, earlier practice is marked again and tests keep their marks. You can undo it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>El tutor puede coincidir más contigo. Si aceptas, la práctica anterior se recalifica y los exámenes conservan su nota. Puedes deshacerlo.</translation>
    </message>
    <message>
        <source>The tutor gave {rank}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>El tutor dio {rank}</translation>
    </message>
    <message>
        <source>The tutor has been updated, and marks by its own standard until you match your ratings again.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>El tutor se ha actualizado y puntúa con su propio criterio hasta que vuelvas a ajustarlo a tus notas.</translation>
    </message>
    <message>
        <source>The tutor now marks as you do. Earlier tries whose stars changed: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Ahora el tutor puntúa como tú. Intentos anteriores con otras estrellas: {count}</translation>
    </message>
    <message>
        <source>The tutor&apos;s own standard</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Criterio del tutor</translation>
    </message>
    <message>
        <source>The two PINs differ. Type them again.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Los dos PIN no coinciden. Escríbelos otra vez.</translation>
    </message>
    <message>
        <source>The whole class</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Toda la clase</translation>
    </message>
    <message>
        <source>There are no more pairs to compare.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No quedan pares por comparar.</translation>
    </message>
    <message>
        <source>There are no pupils in this class yet.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Aún no hay alumnos en esta clase.</translation>
    </message>
    <message>
        <source>There are too few ratings to learn from. Rate at least {count} recordings; 50 are better.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Hay muy pocas notas para aprender. Califica al menos {count} grabaciones; mejor 50.</translation>
    </message>
    <message>
        <source>There is no class on this computer yet.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Aún no hay ninguna clase en este ordenador.</translation>
    </message>
    <message>
        <source>There is nothing more to rate.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No queda nada por calificar.</translation>
    </message>
    <message>
        <source>There is nothing to score again.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No hay nada que volver a puntuar.</translation>
    </message>
    <message>
        <source>These ratings contradict each other or do not follow how the recordings sound, so nothing changes. Check that 5 is the best and 1 the worst, or rate more.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Estas notas se contradicen o no siguen cómo suenan las grabaciones, así que no cambia nada. Comprueba que 5 es lo mejor y 1 lo peor, o califica más.</translation>
    </message>
    <message>
        <source>They first hear what you have rated, so that your agreement can be measured. Your own rating stays final.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Primero oirá lo que tú has calificado, para medir vuestro acuerdo. Tu nota sigue siendo la definitiva.</translation>
    </message>
    <message>
        <source>They never cost this pupil a star: for a lisp, a missing tooth, or a sound not yet taught.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Nunca le quitan una estrella a este alumno: por un ceceo, un diente caído o un sonido aún no enseñado.</translation>
    </message>
    <message>
        <source>They worked on: {computers}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Trabajó en: {computers}</translation>
    </message>
    <message>
        <source>This class file is damaged or gone. Restore it from the backup of {date}? Later work comes back from the class folder and from pupils&apos; files.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Este archivo de clase está dañado o falta. ¿Restaurarlo desde la copia del {date}? El trabajo posterior vuelve desde la carpeta de la clase y los archivos de los alumnos.</translation>
    </message>
    <message>
        <source>This computer</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Este ordenador</translation>
    </message>
    <message>
        <source>This is a pupil&apos;s copy of the class. If the teacher&apos;s computer is lost, this one can take over.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Esta es una copia de alumno. Si se pierde el ordenador del docente, este puede sustituirlo.</translation>
    </message>
    <message>
        <source>This lesson is set as a test, which keeps the words it was set with. To test on changes, assign it again.</source>
        <translation>Esta lección está asignada como examen, que conserva las palabras con las que se asignó. Para examinar con los cambios, asígnala de nuevo.</translation>
    </message>
    <message>
        <source>This list has several classes. Choose one.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Esta lista tiene varias clases. Elige una.</translation>
    </message>
    <message>
        <source>This recording has expired, or has not reached this computer.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Esta grabación ha caducado o no ha llegado a este ordenador.</translation>
    </message>
    <message>
        <source>This word has several readings. All pass unless you choose one.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Esta palabra tiene varias lecturas. Todas valen si no eliges una.</translation>
    </message>
    <message>
        <source>Title</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Título</translation>
    </message>
    <message>
        <source>Title (optional)</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Título (opcional)</translation>
    </message>
    <message>
        <source>To check: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Por revisar: {count}</translation>
    </message>
    <message>
        <source>To say</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Qué se dice</translation>
    </message>
    <message>
        <source>Topic</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Trend</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Evolución</translation>
    </message>
    <message>
        <source>Tries</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Intentos</translation>
    </message>
    <message>
        <source>Tries: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Intentos: {count}</translation>
    </message>
    <message>
        <source>Type the recovery code that you wrote down when you chose the PIN.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Escribe el código de recuperación que anotaste al elegir el PIN.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Undone. Earlier tries whose stars changed: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Deshecho. Intentos anteriores con otras estrellas: {count}</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>Up to date at {time}. New tries: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Al día a las {time}. Intentos nuevos: {count}</translation>
    </message>
    <message>
        <source>Use my standard</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Usar mi criterio</translation>
    </message>
    <message>
        <source>Use the recovery code…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Usar el código de recuperación…</translation>
    </message>
    <message>
        <source>Weak sounds</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Sonidos flojos</translation>
    </message>
    <message>
        <source>Weakest sounds</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Sonidos más flojos</translation>
    </message>
    <message>
        <source>What counts as right</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Qué cuenta como correcto</translation>
    </message>
    <message>
        <source>What each column holds</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Qué contiene cada columna</translation>
    </message>
    <message>
        <source>What the tutor understands appears here.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Aquí aparece lo que entiende el tutor.</translation>
    </message>
    <message>
        <source>What to show</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Qué mostrar</translation>
    </message>
    <message>
        <source>Who is rating</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Quién califica</translation>
    </message>
    <message>
        <source>Who really said it?</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>¿Quién lo dijo en realidad?</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>Withdraw “{title}”? It leaves the pupils&apos; list. Marks already given stay in the gradebook.</source>
        <translation>¿Retirar «{title}»? Sale de la lista de los alumnos. Las notas ya puestas siguen en el cuaderno de notas.</translation>
    </message>
    <message>
        <source>Withdraw “{title}”? Pupils keep their recordings, but it leaves their list and the gradebook.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>¿Retirar «{title}»? Los alumnos conservan sus grabaciones, pero sale de su lista y del cuaderno de notas.</translation>
    </message>
    <message>
        <source>Within one star</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>A una estrella o menos</translation>
    </message>
    <message>
        <source>Word</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Palabra</translation>
    </message>
    <message>
        <source>Words</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>Words done</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Palabras hechas</translation>
    </message>
    <message>
        <source>Write down your recovery code</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Anota tu código de recuperación</translation>
    </message>
    <message>
        <source>Wrong letters? Choose the file&apos;s language</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>¿Letras raras? Elige el idioma</translation>
    </message>
    <message>
        <source>Wrong name? Move…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>¿Otro alumno? Mover…</translation>
    </message>
    <message>
        <source>You gave {yours}, the tutor {its}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Tú diste {yours}; el tutor, {its}</translation>
    </message>
    <message>
        <source>Your class lies in the tutor&apos;s own folder, where anyone who opens it can read every mark, code and recording. If pupils use this stick or share, move the class to a computer of your own that is never wiped. They keep a sealed copy here, and their work still reaches you.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Tu clase está en la carpeta del propio tutor, donde quien la abra puede leer todas las notas, códigos y grabaciones. Si los alumnos usan esta memoria o carpeta compartida, mueve la clase a un ordenador tuyo que nunca se borre. Ellos conservan aquí una copia cifrada y su trabajo te sigue llegando.</translation>
    </message>
    <message>
        <source>Your ratings against the tutor&apos;s score</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Tus notas frente a la puntuación del tutor</translation>
    </message>
    <message>
        <source>Your stars</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Tus estrellas</translation>
    </message>
    <message>
        <source>Your voice</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Tu voz</translation>
    </message>
    <message>
        <source>a note or a total</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>nota o total</translation>
    </message>
    <message>
        <source>a page&apos;s number or heading</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>número o encabezado de página</translation>
    </message>
    <message>
        <source>a title</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>un título</translation>
    </message>
    <message>
        <source>all raters</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>todos</translation>
    </message>
    <message>
        <source>and {count} more</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>y {count} más</translation>
    </message>
    <message>
        <source>another sheet</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>otra hoja</translation>
    </message>
    <message>
        <source>as in “{word}”</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>como en «{word}»</translation>
    </message>
    <message>
        <source>better</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>mejor</translation>
    </message>
    <message>
        <source>by your choice</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>por decisión tuya</translation>
    </message>
    <message>
        <source>codes</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>claves</translation>
    </message>
    <message>
        <source>gradebook</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>notas</translation>
    </message>
    <message>
        <source>heard as {sound}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>suena a {sound}</translation>
    </message>
    <message>
        <source>no English</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>sin inglés</translation>
    </message>
    <message>
        <source>no name</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>sin nombre</translation>
    </message>
    <message>
        <source>not tried yet</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>aún sin probar</translation>
    </message>
    <message>
        <source>ratings</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>calificaciones</translation>
    </message>
    <message>
        <source>reports</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>informes</translation>
    </message>
    <message>
        <source>the header</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>el encabezado</translation>
    </message>
    <message>
        <source>too long</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>muy larga</translation>
    </message>
    <message>
        <source>worse</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>peor</translation>
    </message>
    <message>
        <source>{better} was better than {worse}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{better} lo dijo mejor que {worse}</translation>
    </message>
    <message>
        <source>{count} of {total}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{count} de {total}</translation>
    </message>
    <message>
        <source>{count} or more digits or letters</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{count} o más cifras o letras</translation>
    </message>
    <message>
        <source>{names} and {count} more</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{names} y {count} más</translation>
    </message>
    <message>
        <source>{name} has a new code. Other computers know it once you have shared the class again.</source>
        <translation>{name} tiene una clave nueva. Los demás ordenadores la conocerán cuando vuelvas a compartir la clase.</translation>
    </message>
    <message>
        <source>{name} is erased</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Se ha eliminado a {name}</translation>
    </message>
    <message>
        <source>{rank} of 5 stars</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{rank} de 5 estrellas</translation>
    </message>
    <message>
        <source>{title} · every try</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{title} · todos los intentos</translation>
    </message>
    <message>
        <source>↑ ↓ choose · Space plays · 1 to 5 rates · 0 clears</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>↑ ↓ elige · Espacio reproduce · 1 a 5 califica · 0 borra</translation>
    </message>
</context>
</TS>
