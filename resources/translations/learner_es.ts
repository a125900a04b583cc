<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES" sourcelanguage="en">
<context>
    <name>tutor</name>
    <message>
        <source>/{sound}/ as in {word}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>/{sound}/ como en {word}</translation>
    </message>
    <message>
        <source>A file from my teacher…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Un archivo de mi profe…</translation>
    </message>
    <message>
        <source>A voice for your own words</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Una voz para tus propias palabras</translation>
    </message>
    <message>
        <source>About</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Acerca de</translation>
    </message>
    <message>
        <source>Add from a folder…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Añadir desde una carpeta…</translation>
    </message>
    <message>
        <source>All done. Come back tomorrow!</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Todo hecho. ¡Vuelve mañana!</translation>
    </message>
    <message>
        <source>Almost!</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>¡Casi!</translation>
    </message>
    <message>
        <source>American: color</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Americano: color</translation>
    </message>
    <message>
        <source>An extra sound.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Un sonido de más.</translation>
    </message>
    <message>
        <source>Another language</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Otro idioma</translation>
    </message>
    <message>
        <source>Anything after {time} is missing, until the class folder or pupils&apos; files bring it back.</source>
        <translation>Falta todo lo posterior a {time}, hasta que lo devuelvan la carpeta de la clase o los archivos de los alumnos.</translation>
    </message>
    <message>
        <source>Ask my teacher to listen</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Pedir a mi profe que lo escuche</translation>
    </message>
    <message>
        <source>Average stars by day</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Media de estrellas por día</translation>
    </message>
    <message>
        <source>British: colour</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Británico: colour</translation>
    </message>
    <message>
        <source>Can I hear you?</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>¿Te oigo bien?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Change learner</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Otro alumno</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>Choose a microphone</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Elige un micrófono</translation>
    </message>
    <message>
        <source>Choose a microphone…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Elegir un micrófono…</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Elige…</translation>
    </message>
    <message>
        <source>Chosen for you. It takes a few minutes.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Elegida para ti. Son unos minutos.</translation>
    </message>
    <message>
        <source>Classes</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Clases</translation>
    </message>
    <message>
        <source>Close</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Cerrar igualmente</translation>
    </message>
    <message>
        <source>Colours</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Correct the pronunciation…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Corregir la pronunciación…</translation>
    </message>
    <message>
        <source>Dark</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Days practised: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Días de práctica: {count}</translation>
    </message>
    <message>
        <source>Delete</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Delete the list “{list}”? Your recordings stay.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>¿Eliminar la lista «{list}»? Tus grabaciones se conservan.</translation>
    </message>
    <message>
        <source>Delete {list}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Eliminar {list}</translation>
    </message>
    <message>
        <source>Done</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Download</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Descargar</translation>
    </message>
    <message>
        <source>Download a voice</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Descargar una voz</translation>
    </message>
    <message>
        <source>Due {date}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Para el {date}</translation>
    </message>
    <message>
        <source>Edit {list}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Editar {list}</translation>
    </message>
    <message>
        <source>Every sound was clear.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Todos los sonidos se oyeron claros.</translation>
    </message>
    <message>
        <source>Everything is handed in.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Todo está entregado.</translation>
    </message>
    <message>
        <source>Excellent!</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>¡Excelente!</translation>
    </message>
    <message>
        <source>Find your name</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Busca tu nombre</translation>
    </message>
    <message>
        <source>Finish</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>First language</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Lengua materna</translation>
    </message>
    <message>
        <source>First: {date}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Primero: {date}</translation>
    </message>
    <message>
        <source>For your weak sounds</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Para tus sonidos difíciles</translation>
    </message>
    <message>
        <source>From your teacher</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>De tu profe</translation>
    </message>
    <message>
        <source>Good effort!</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>¡Buen esfuerzo!</translation>
    </message>
    <message>
        <source>Great work!</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>¡Gran trabajo!</translation>
    </message>
    <message>
        <source>Guessed pronunciation: correct it</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Pronunciación supuesta: corrígela</translation>
    </message>
    <message>
        <source>Hand in as a file…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Entregar en un archivo…</translation>
    </message>
    <message>
        <source>Hands-free</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Manos libres</translation>
    </message>
    <message>
        <source>Hands-free is paused. Turn it on again when you are ready.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>El modo manos libres está en pausa. Actívalo de nuevo cuando quieras.</translation>
    </message>
    <message>
        <source>Hear it, say it, get it right. What is your name?</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Escucha, repite y acierta. ¿Cómo te llamas?</translation>
    </message>
    <message>
        <source>Hear me</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Oírme</translation>
    </message>
    <message>
        <source>Hear “{word}”</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Oír «{word}»</translation>
    </message>
    <message>
        <source>Hello, {name}!</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>¡Hola, {name}!</translation>
    </message>
    <message>
        <source>How is “{word}” said?</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>¿Cómo se dice «{word}»?</translation>
    </message>
    <message>
        <source>I can hear you well! This is how you sound.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>¡Te oigo bien! Así suenas.</translation>
    </message>
    <message>
        <source>I didn&apos;t hear you clearly. Come a little closer and say it again.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No te he oído bien. Acércate un poco y repítelo.</translation>
    </message>
    <message>
        <source>In use: {voice}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>En uso: {voice}</translation>
    </message>
    <message>
        <source>It was “{word}”. Listen again.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Era «{word}». Escucha otra vez.</translation>
    </message>
    <message>
        <source>It works offline. Your data is in {folder}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Funciona sin conexión. Tus datos están en {folder}</translation>
    </message>
    <message>
        <source>It&apos;s too noisy here. Come closer to the microphone and say it again.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Hay demasiado ruido. Acércate al micrófono y repítelo.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Kept lists</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Listas guardadas</translation>
    </message>
    <message>
        <source>Kind of lesson</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Tipo de lección</translation>
    </message>
    <message>
        <source>Language of the tutor</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Idioma del tutor</translation>
    </message>
    <message>
        <source>Late: {date}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Atrasado: {date}</translation>
    </message>
    <message>
        <source>Latest: {date}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Último: {date}</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Salir de la lección</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Let&apos;s try again</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Probemos otra vez</translation>
    </message>
    <message>
        <source>Licences and credits</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Licencias y créditos</translation>
    </message>
    <message>
        <source>Light</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Listen</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Escuchar</translation>
    </message>
    <message>
        <source>Listen again and copy what you hear.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Escucha otra vez e imita lo que oyes.</translation>
    </message>
    <message>
        <source>Listen, then say it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Escucha y luego dilo.</translation>
    </message>
    <message>
        <source>Listening…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Te escucho…</translation>
    </message>
    <message>
        <source>Listening… Is the microphone muted?</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Te escucho… ¿Está silenciado el micrófono?</translation>
    </message>
    <message>
        <source>Long pauses</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Pausas largas</translation>
    </message>
    <message>
        <source>Look again</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Buscar de nuevo</translation>
    </message>
    <message>
        <source>MMM d</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>Microphone</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Micrófono</translation>
    </message>
    <message>
        <source>Microphone and speaker</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Micrófono y altavoz</translation>
    </message>
    <message>
        <source>Microphone level</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Nivel del micrófono</translation>
    </message>
    <message>
        <source>Model</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>More</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Más</translation>
    </message>
    <message>
        <source>My class</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Mi clase</translation>
    </message>
    <message>
        <source>My words</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Mis palabras</translation>
    </message>
    <message>
        <source>Name of the list (optional)</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Nombre de la lista (opcional)</translation>
    </message>
    <message>
        <source>New</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Nuevas</translation>
    </message>
    <message>
        <source>Next</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>No stars yet</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Aún sin estrellas</translation>
    </message>
    <message>
        <source>No weak sounds were found.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No se han encontrado sonidos difíciles.</translation>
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
        <source>None found</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No hay ninguno</translation>
    </message>
    <message>
        <source>Not handed in: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Sin entregar: {count}</translation>
    </message>
    <message>
        <source>Not those. Try again, or ask your teacher.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Esos no son. Prueba otra vez o pregunta a tu profe.</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Todavía no</translation>
    </message>
    <message>
        <source>Now say it yourself.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Ahora dilo tú.</translation>
    </message>
    <message>
        <source>Open a class</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Abrir una clase</translation>
    </message>
    <message>
        <source>Open a recording</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Abrir una grabación</translation>
    </message>
    <message>
        <source>Open a recording…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Abrir una grabación…</translation>
    </message>
    <message>
        <source>Open the teacher&apos;s file</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Abrir el archivo de mi profe</translation>
    </message>
    <message>
        <source>Pace</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>Part of it was cut off. Press first, then say it all.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Se ha cortado una parte. Pulsa primero y luego dilo entero.</translation>
    </message>
    <message>
        <source>Part of the speech in this recording is cut off.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>En esta grabación falta una parte de lo dicho.</translation>
    </message>
    <message>
        <source>Pick your name, or type a new one.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Elige tu nombre o escribe uno nuevo.</translation>
    </message>
    <message>
        <source>Pick your name.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Elige tu nombre.</translation>
    </message>
    <message>
        <source>Play each word before I say it</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Reproducir cada palabra antes de que la diga</translation>
    </message>
    <message>
        <source>Play it again</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Oírla otra vez</translation>
    </message>
    <message>
        <source>Practice. Press the space bar to record.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Práctica. Pulsa la barra espaciadora para grabar.</translation>
    </message>
    <message>
        <source>Practise</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Practicar</translation>
    </message>
    <message>
        <source>Practise on my own</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Practicar por mi cuenta</translation>
    </message>
    <message>
        <source>Practise the hard ones</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Practicar las difíciles</translation>
    </message>
    <message>
        <source>Press Enter for the next one.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Pulsa Intro para seguir.</translation>
    </message>
    <message>
        <source>Press and speak</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Pulsa y habla</translation>
    </message>
    <message>
        <source>Press one to practise it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Pulsa uno para practicarlo.</translation>
    </message>
    <message>
        <source>Press the microphone and say “hello”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Pulsa el micrófono y di «hello».</translation>
    </message>
    <message>
        <source>Press the microphone or the space bar. It stops when you do.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Pulsa el micrófono o la barra espaciadora. Se para cuando terminas.</translation>
    </message>
    <message>
        <source>Press to try again</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Pulsa para repetir</translation>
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
        <source>Pronunciation Tutor</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Tutor de pronunciación</translation>
    </message>
    <message>
        <source>Put back as they were: {names}.</source>
        <translation>Han vuelto a como estaban: {names}.</translation>
    </message>
    <message>
        <source>Record</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Grabar</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Grabaciones</translation>
    </message>
    <message>
        <source>Remove</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Restore</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Restored.</source>
        <translation>Restaurado.</translation>
    </message>
    <message>
        <source>Same as the computer</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>Save</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save again</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Guardar de nuevo</translation>
    </message>
    <message>
        <source>Saved. Give the file to your teacher.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Guardado. Dale el archivo a tu profe.</translation>
    </message>
    <message>
        <source>Say it aloud.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Dilo en voz alta.</translation>
    </message>
    <message>
        <source>Say my first word</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Decir mi primera palabra</translation>
    </message>
    <message>
        <source>Say something: the bar should move.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Di algo: la barra debería moverse.</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Frases</translation>
    </message>
    <message>
        <source>Settings</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Simple view for young children</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Vista sencilla para los más pequeños</translation>
    </message>
    <message>
        <source>Skip</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Skip this word</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Saltar esta palabra</translation>
    </message>
    <message>
        <source>Slowly</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Despacio</translation>
    </message>
    <message>
        <source>Something extra came at the end. That&apos;s fine.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Se oyó algo más al final. No pasa nada.</translation>
    </message>
    <message>
        <source>Something extra came before “{word}”. That&apos;s fine.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Se oyó algo más antes de «{word}». No pasa nada.</translation>
    </message>
    <message>
        <source>Something went wrong: {reason}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Algo ha fallado: {reason}</translation>
    </message>
    <message>
        <source>Sound check</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Prueba de sonidos</translation>
    </message>
    <message>
        <source>Sound pairs</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Pares de sonidos</translation>
    </message>
    <message>
        <source>Sounds to work on</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Sonidos para mejorar</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Altavoz</translation>
    </message>
    <message>
        <source>Spectrogram and pitch</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Espectrograma y tono</translation>
    </message>
    <message>
        <source>Spelling and IPA</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Ortografía y AFI</translation>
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
        <source>Stress on {syllable}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Acento en {syllable}</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Docente</translation>
    </message>
    <message>
        <source>Teacher asked</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Ya pedido</translation>
    </message>
    <message>
        <source>Test</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Examen</translation>
    </message>
    <message>
        <source>That is too long. Use at most {count} letters.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Es demasiado largo. Usa como máximo {count} letras.</translation>
    </message>
    <message>
        <source>That try doesn&apos;t count.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Ese intento no cuenta.</translation>
    </message>
    <message>
        <source>That was right, with an accent.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Correcto, con algo de acento.</translation>
    </message>
    <message>
        <source>That was too loud. Move back a little and say it again.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Ha sonado demasiado fuerte. Aléjate un poco y repítelo.</translation>
    </message>
    <message>
        <source>That&apos;s a tricky one. Good effort! We&apos;ll come back to it later.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Esta es difícil. ¡Buen esfuerzo! Volveremos a ella más tarde.</translation>
    </message>
    <message>
        <source>The Chinese, Spanish and Japanese texts are model-translated.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Los textos en chino, español y japonés están traducidos por un modelo.</translation>
    </message>
    <message>
        <source>The class folder…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>La carpeta de la clase…</translation>
    </message>
    <message>
        <source>The folder with a Piper voice</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>La carpeta con una voz de Piper</translation>
    </message>
    <message>
        <source>The hard ones</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Las difíciles</translation>
    </message>
    <message>
        <source>The lessons come with recordings. Add a Piper voice once to hear any other word too.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Las lecciones traen grabaciones. Añade una voz de Piper una vez para oír también cualquier otra palabra.</translation>
    </message>
    <message>
        <source>The microphone gives no sound. It may be muted, or not allowed in the computer&apos;s privacy settings.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>El micrófono no da sonido. Puede estar silenciado o sin permiso en los ajustes de privacidad del ordenador.</translation>
    </message>
    <message>
        <source>The model recording</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>La grabación modelo</translation>
    </message>
    <message>
        <source>The mouth saying {sound}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>La boca al decir {sound}</translation>
    </message>
    <message>
        <source>There are no names yet. Ask your teacher to add yours.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Aún no hay nombres. Pide a tu profe que añada el tuyo.</translation>
    </message>
    <message>
        <source>There is a problem with the class folder. Your work is safe. Tell your teacher.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Hay un problema con la carpeta de la clase. Tu trabajo está a salvo. Avisa a tu profesor.</translation>
    </message>
    <message>
        <source>There is no clear speech in this recording.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No se oye ninguna voz clara en esta grabación.</translation>
    </message>
    <message>
        <source>They are only on this computer. Plug in the class stick, or save a file for your teacher.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Solo están en este equipo. Conecta la memoria USB de la clase o guarda un archivo para tu profe.</translation>
    </message>
    <message>
        <source>This connects to huggingface.co and downloads about 64 MB. Nothing of yours is sent.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Se conectará a huggingface.co y descargará unos 64 MB. No se envía nada tuyo.</translation>
    </message>
    <message>
        <source>This one cannot be practised.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Esta no se puede practicar.</translation>
    </message>
    <message>
        <source>This recording is not on this computer.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Esta grabación no está en este equipo.</translation>
    </message>
    <message>
        <source>This recording is too loud.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Esta grabación tiene el volumen demasiado alto.</translation>
    </message>
    <message>
        <source>This recording is too noisy.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Esta grabación tiene demasiado ruido.</translation>
    </message>
    <message>
        <source>This translation was made by a language model, and may have mistakes.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Esta traducción la hizo un modelo de lenguaje y puede tener errores.</translation>
    </message>
    <message>
        <source>This try was not saved. {reason}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Este intento no se ha guardado. {reason}</translation>
    </message>
    <message>
        <source>To hear a model for your own words, add a voice in Settings.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Para oír un modelo de tus propias palabras, añade una voz en Ajustes.</translation>
    </message>
    <message>
        <source>To say again</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Para repasar</translation>
    </message>
    <message>
        <source>Today</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Today&apos;s practice</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>La práctica de hoy</translation>
    </message>
    <message>
        <source>Tries left: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Intentos restantes: {count}</translation>
    </message>
    <message>
        <source>Tries not handed in yet: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Intentos sin entregar: {count}</translation>
    </message>
    <message>
        <source>Tries: {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Intentos: {count}</translation>
    </message>
    <message>
        <source>Try again</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Two minutes to find the sounds that are hard for you.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Dos minutos para descubrir qué sonidos te cuestan.</translation>
    </message>
    <message>
        <source>Type or paste a word, a list of words, or a passage to rehearse.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Escribe o pega una palabra, una lista o un texto para ensayar.</translation>
    </message>
    <message>
        <source>Type words that sound like it, the stressed one in capitals: “she VAUGHN”. Or type its /IPA/.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Escribe palabras inglesas que suenen igual, con la acentuada en mayúsculas: «she VAUGHN». O escribe su /AFI/.</translation>
    </message>
    <message>
        <source>Type your name first.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Escribe primero tu nombre.</translation>
    </message>
    <message>
        <source>Type your own…</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Escribir las mías…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Undo my correction</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Deshacer mi corrección</translation>
    </message>
    <message>
        <source>Version {number}. Free software under the MIT licence.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Versión {number}. Software libre con licencia MIT.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>¡Muy bien!</translation>
    </message>
    <message>
        <source>What your teacher said</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Lo que dice tu profe</translation>
    </message>
    <message>
        <source>Which word do you hear?</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>¿Qué palabra oyes?</translation>
    </message>
    <message>
        <source>Whole sentence</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Frase entera</translation>
    </message>
    <message>
        <source>Word stress</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Acento de las palabras</translation>
    </message>
    <message>
        <source>Words</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>Words read right</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Palabras bien leídas</translation>
    </message>
    <message>
        <source>Words to drill</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Palabras para repasar</translation>
    </message>
    <message>
        <source>Words to practise</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Palabras para practicar</translation>
    </message>
    <message>
        <source>Work on /{sound}/</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Practica /{sound}/</translation>
    </message>
    <message>
        <source>Yes, it was “{word}”!</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>¡Sí, era «{word}»!</translation>
    </message>
    <message>
        <source>You</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Your class is up to date.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Tu clase está al día.</translation>
    </message>
    <message>
        <source>Your first try and your latest</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Tu primer intento y el último</translation>
    </message>
    <message>
        <source>Your first words</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Tus primeras palabras</translation>
    </message>
    <message>
        <source>Your name</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Your recording</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Tu grabación</translation>
    </message>
    <message>
        <source>Your sounds</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Tus sonidos</translation>
    </message>
    <message>
        <source>Your voice will appear here.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Tu voz aparecerá aquí.</translation>
    </message>
    <message>
        <source>apple</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>manzana</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>pelota</translation>
    </message>
    <message>
        <source>banana</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>plátano</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>tarta</translation>
    </message>
    <message>
        <source>car</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>coche</translation>
    </message>
    <message>
        <source>carrot</source>
        <translation>zanahoria</translation>
    </message>
    <message>
        <source>cat</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>gato</translation>
    </message>
    <message>
        <source>dog</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>perro</translation>
    </message>
    <message>
        <source>extra</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>de más</translation>
    </message>
    <message>
        <source>first try</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>primer intento</translation>
    </message>
    <message>
        <source>fish</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>pez</translation>
    </message>
    <message>
        <source>flower</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>flor</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>rana</translation>
    </message>
    <message>
        <source>good</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>bien</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>corazón</translation>
    </message>
    <message>
        <source>house</source>
        <translation>casa</translation>
    </message>
    <message>
        <source>left out</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>omitido</translation>
    </message>
    <message>
        <source>nearly</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>casi</translation>
    </message>
    <message>
        <source>needs work</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>hay que practicar</translation>
    </message>
    <message>
        <source>not tried yet</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>aún sin probar</translation>
    </message>
    <message>
        <source>repeat</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>repetido</translation>
    </message>
    <message>
        <source>rocket</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>cohete</translation>
    </message>
    <message>
        <source>skipped</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>saltada</translation>
    </message>
    <message>
        <source>sun</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>sol</translation>
    </message>
    <message>
        <source>the class&apos;s settings</source>
        <translation>los ajustes de la clase</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>árbol</translation>
    </message>
    <message>
        <source>your standard</source>
        <translation>tu criterio</translation>
    </message>
    <message>
        <source>{correct} of {count}</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{correct} de {count}</translation>
    </message>
    <message>
        <source>{count} words a minute</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{count} palabras por minuto</translation>
    </message>
    <message>
        <source>{name} is damaged. Go back to its backup of {date}?</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name} está dañado. ¿Volver a su copia de seguridad del {date}?</translation>
    </message>
    <message>
        <source>{name}, press your pictures</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{name}, pulsa tus dibujos</translation>
    </message>
    <message>
        <source>{passed} of {count} passed</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{passed} de {count} superadas</translation>
    </message>
    <message>
        <source>{rank} of 5 stars</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{rank} de 5 estrellas</translation>
    </message>
    <message>
        <source>{seconds} s after “{word}”</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>{seconds} s tras «{word}»</translation>
    </message>
    <message>
        <source>“{word}” got a second try, and that one counts.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>«{word}» tuvo un segundo intento, y ese es el que cuenta.</translation>
    </message>
    <message>
        <source>“{word}” sounded like another word.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>«{word}» sonó como otra palabra.</translation>
    </message>
    <message>
        <source>“{word}” was left out.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Faltó «{word}».</translation>
    </message>
    <message>
        <source>“{word}” was said again. That&apos;s fine.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Se repitió «{word}». No pasa nada.</translation>
    </message>
</context>
</TS>
