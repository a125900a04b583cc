<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES" sourcelanguage="en">
<context>
    <name>tutor</name>
    <message>
        <source>Action words</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Palabras de acción</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Avanzado</translation>
    </message>
    <message>
        <source>Aim between the Spanish “i” and “e”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Busca un sonido entre la «i» y la «e» del español.</translation>
    </message>
    <message>
        <source>Animals I like</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Animales que me gustan</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Árabe</translation>
    </message>
    <message>
        <source>Around the house</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Cosas de la casa</translation>
    </message>
    <message>
        <source>Around town</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Por la ciudad</translation>
    </message>
    <message>
        <source>Art and culture</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Arte y cultura</translation>
    </message>
    <message>
        <source>Ask for quiet: “shhh”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Pide silencio: «shhh».</translation>
    </message>
    <message>
        <source>At home</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>En casa</translation>
    </message>
    <message>
        <source>At the doctor&apos;s</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>En el médico</translation>
    </message>
    <message>
        <source>At the office</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>En la oficina</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Principiante</translation>
    </message>
    <message>
        <source>Business and finance</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Negocios y finanzas</translation>
    </message>
    <message>
        <source>Buzz like a bee: “zzz”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Zumba como una abeja: «zzz».</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Chino</translation>
    </message>
    <message>
        <source>Clap on the strong part, and make the rest quick and quiet: {syllables}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Da una palmada en la parte fuerte y di el resto rápido y suave: {syllables}.</translation>
    </message>
    <message>
        <source>Clap once for each part, and no more: {syllables}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Da una palmada por cada parte, y ninguna más: {syllables}.</translation>
    </message>
    <message>
        <source>Close both lips fully. Your teeth do not touch your lip.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Cierra del todo los dos labios. Los dientes no tocan el labio.</translation>
    </message>
    <message>
        <source>Close both lips, then open them with your voice on.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Cierra los dos labios y ábrelos usando la voz.</translation>
    </message>
    <message>
        <source>Close both lips, then pop them open with a puff of air.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Cierra los dos labios y ábrelos de golpe con un soplo.</translation>
    </message>
    <message>
        <source>Close your lips all the way.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Cierra los labios del todo.</translation>
    </message>
    <message>
        <source>Close your lips and hum through your nose.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Cierra los labios y deja salir la voz por la nariz.</translation>
    </message>
    <message>
        <source>Close your mouth a little, and keep the sound short.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Cierra un poco la boca y haz el sonido corto.</translation>
    </message>
    <message>
        <source>Clothes</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Ropa</translation>
    </message>
    <message>
        <source>Colors and shapes</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Colores y formas</translation>
    </message>
    <message>
        <source>Computers and phones</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Computadoras y teléfonos</translation>
    </message>
    <message>
        <source>Consonants</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Consonantes</translation>
    </message>
    <message>
        <source>Consonants together</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Consonantes juntas</translation>
    </message>
    <message>
        <source>Days and months</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Días y meses</translation>
    </message>
    <message>
        <source>Describing people</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Describir personas</translation>
    </message>
    <message>
        <source>Do not close your lips. Touch your bottom lip with your top teeth, and let the air through.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No cierres los labios. Toca el de abajo con los dientes de arriba y deja pasar el aire.</translation>
    </message>
    <message>
        <source>Do not flick your tongue as in ら. Press it in place and hold it there.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No golpees con la lengua como en ら. Apóyala y mantenla ahí.</translation>
    </message>
    <message>
        <source>Do not follow the spelling here. Barely open your mouth, and hurry on to the strong part.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Aquí no sigas la escritura. Abre apenas la boca y pasa rápido a la parte fuerte.</translation>
    </message>
    <message>
        <source>Do not let your tongue touch anything. Pull it back and round your lips.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No dejes que la lengua toque nada. Llévala atrás y redondea los labios.</translation>
    </message>
    <message>
        <source>Do not let your tongue touch first. Keep the air flowing smoothly.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No dejes que la lengua toque primero. Deja salir el aire sin cortarlo.</translation>
    </message>
    <message>
        <source>Do not smile so much. Let your tongue drop a little, and keep it short.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No sonrías tanto. Baja un poco la lengua y hazlo corto.</translation>
    </message>
    <message>
        <source>Do not stop the air. Rest your tongue lightly between your teeth and let the air keep flowing.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No cortes el aire. Apoya la lengua entre los dientes y deja que siga saliendo.</translation>
    </message>
    <message>
        <source>Drop your jaw further, pull your tongue back, and hold your mouth still.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Baja más la mandíbula, lleva la lengua atrás y no muevas la boca.</translation>
    </message>
    <message>
        <source>Drop your jaw, round your lips a little, and pull your tongue back.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Baja la mandíbula, redondea un poco los labios y lleva la lengua atrás.</translation>
    </message>
    <message>
        <source>Eating out</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Comer fuera</translation>
    </message>
    <message>
        <source>Endings</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Terminaciones</translation>
    </message>
    <message>
        <source>Endings that move the stress</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Terminaciones que mueven el acento</translation>
    </message>
    <message>
        <source>Everyday life</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Vida diaria</translation>
    </message>
    <message>
        <source>Family</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>La familia</translation>
    </message>
    <message>
        <source>Feelings</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Sentimientos</translation>
    </message>
    <message>
        <source>Finding the way</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Encontrar el camino</translation>
    </message>
    <message>
        <source>First words</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Primeras palabras</translation>
    </message>
    <message>
        <source>Food</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Comida</translation>
    </message>
    <message>
        <source>Food and drink</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Comida y bebida</translation>
    </message>
    <message>
        <source>Free time</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Tiempo libre</translation>
    </message>
    <message>
        <source>French</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Francés</translation>
    </message>
    <message>
        <source>Fruit and vegetables</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Frutas y verduras</translation>
    </message>
    <message>
        <source>German</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Alemán</translation>
    </message>
    <message>
        <source>Get your mouth ready for the first sound before you start.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Prepara la boca para el primer sonido antes de empezar.</translation>
    </message>
    <message>
        <source>Getting around</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Medios de transporte</translation>
    </message>
    <message>
        <source>Going on a trip</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>De viaje</translation>
    </message>
    <message>
        <source>Growl like a dog: “errr”. Hold one steady sound.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Gruñe como un perro: «errr», sin hacer vibrar la lengua.</translation>
    </message>
    <message>
        <source>Health</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Salud</translation>
    </message>
    <message>
        <source>Health and the body</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>La salud y el cuerpo</translation>
    </message>
    <message>
        <source>Hindi</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Hindi</translation>
    </message>
    <message>
        <source>Hiss like a snake: “sss”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Silba como una serpiente: «sss».</translation>
    </message>
    <message>
        <source>Hold a finger in front of your lips. Your tongue should just touch it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Pon un dedo delante de los labios. La lengua debe rozarlo.</translation>
    </message>
    <message>
        <source>Hold a piece of paper in front of your lips. The puff should move it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Pon un papel delante de los labios. El soplo debe moverlo.</translation>
    </message>
    <message>
        <source>Home</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Hogar</translation>
    </message>
    <message>
        <source>Hoot like an owl: “ooo”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Ulula como un búho: «uuu».</translation>
    </message>
    <message>
        <source>How I feel</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Cómo me siento</translation>
    </message>
    <message>
        <source>Hum the tune of the word first. Go higher on the strong part: {syllables}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Tararea primero la palabra y sube el tono en la parte fuerte: {syllables}.</translation>
    </message>
    <message>
        <source>I did not hear the “{letters}” at the end.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No oí la «{letters}» del final.</translation>
    </message>
    <message>
        <source>I did not hear the “{letters}”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No oí la «{letters}».</translation>
    </message>
    <message>
        <source>I did not hear “{word}”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No oí «{word}».</translation>
    </message>
    <message>
        <source>I heard an extra sound after “{word}”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Oí un sonido de más después de «{word}».</translation>
    </message>
    <message>
        <source>I heard an extra sound in “{word}”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Oí un sonido de más en «{word}».</translation>
    </message>
    <message>
        <source>I heard an extra vowel after “{word}”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Oí una vocal de más después de «{word}».</translation>
    </message>
    <message>
        <source>I heard an extra vowel before “{word}”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Oí una vocal de más antes de «{word}».</translation>
    </message>
    <message>
        <source>I heard an extra vowel inside “{word}”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Oí una vocal de más dentro de «{word}».</translation>
    </message>
    <message>
        <source>In Spanish, b and v sound the same. In English, v is an “f” with your voice on.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>En español, b y v suenan igual. En inglés, la v es una «f» con voz.</translation>
    </message>
    <message>
        <source>In a meeting</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>En una reunión</translation>
    </message>
    <message>
        <source>In an interview</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>En una entrevista</translation>
    </message>
    <message>
        <source>In class</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>En clase</translation>
    </message>
    <message>
        <source>In the classroom</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>En el aula</translation>
    </message>
    <message>
        <source>In the kitchen</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>En la cocina</translation>
    </message>
    <message>
        <source>Indonesian</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Indonesio</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Intermedio</translation>
    </message>
    <message>
        <source>Italian</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Italiano</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Japonés</translation>
    </message>
    <message>
        <source>Job interviews</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Entrevistas de trabajo</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Profesiones</translation>
    </message>
    <message>
        <source>Keep going to the very end of the word. The last sound can change its meaning.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Llega hasta el final de la palabra. El último sonido puede cambiar su significado.</translation>
    </message>
    <message>
        <source>Keep the tip of your tongue down. Only the back goes up.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Deja abajo la punta de la lengua. Solo sube la parte de atrás.</translation>
    </message>
    <message>
        <source>Keep your lip away from your teeth. It is your tongue that touches them.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Aleja el labio de los dientes. Es la lengua la que los toca.</translation>
    </message>
    <message>
        <source>Keep your lips apart and relaxed. The breath comes from your throat.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Deja los labios separados y relajados. El aire sale de la garganta.</translation>
    </message>
    <message>
        <source>Keep your lips open and the tip of your tongue up. Feel your nose buzz.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Deja los labios abiertos y la punta de la lengua arriba. Nota cómo vibra la nariz.</translation>
    </message>
    <message>
        <source>Keep your lips open, and press the tip of your tongue behind your top teeth.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Deja los labios abiertos y apoya la punta de la lengua detrás de los dientes de arriba.</translation>
    </message>
    <message>
        <source>Keep your mouth almost closed. Lift your tongue in the middle without touching the roof.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Deja la boca casi cerrada. Sube el centro de la lengua sin tocar el paladar.</translation>
    </message>
    <message>
        <source>Keep your teeth off your lip. Round your lips as if to blow out a candle.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No toques el labio con los dientes. Redondea los labios como para soplar una vela.</translation>
    </message>
    <message>
        <source>Keep your tongue behind your teeth, smile, and blow a thin stream of air.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Deja la lengua detrás de los dientes, sonríe y sopla un hilo de aire.</translation>
    </message>
    <message>
        <source>Keep your tongue behind your teeth, with your teeth almost closed.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Deja la lengua detrás de los dientes, con los dientes casi cerrados.</translation>
    </message>
    <message>
        <source>Keep your tongue from touching the roof of your mouth. Start softly, from “ee”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Que la lengua no toque el paladar. Empieza suave, desde una «i».</translation>
    </message>
    <message>
        <source>Keep your tongue low so that nothing scrapes. It is only a breath.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Deja la lengua baja para que nada raspe. Es solo un soplo.</translation>
    </message>
    <message>
        <source>Korean</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Coreano</translation>
    </message>
    <message>
        <source>Land and sea</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Tierra y mar</translation>
    </message>
    <message>
        <source>Last weekend</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>El fin de semana pasado</translation>
    </message>
    <message>
        <source>Let the tip of your tongue peek out between your teeth. If it hides, the sound hisses.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Asoma la punta de la lengua entre los dientes. Si se esconde, el sonido silba.</translation>
    </message>
    <message>
        <source>Let your jaw drop and make the sound at the back of your mouth.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Deja caer la mandíbula y haz el sonido al fondo de la boca.</translation>
    </message>
    <message>
        <source>Lift the back of your tongue and hum through your nose.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Sube la parte de atrás de la lengua y deja salir la voz por la nariz.</translation>
    </message>
    <message>
        <source>Lift the back of your tongue to stop the air, then let go with your voice on.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Sube la parte de atrás de la lengua para cortar el aire y suéltala con voz.</translation>
    </message>
    <message>
        <source>Lift the back of your tongue to stop the air, then let out a puff.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Sube la parte de atrás de la lengua para cortar el aire y suelta un soplo.</translation>
    </message>
    <message>
        <source>Lift the middle of your tongue high, but do not let it touch.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Sube mucho el centro de la lengua, pero sin que toque.</translation>
    </message>
    <message>
        <source>Linking words</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Conectores</translation>
    </message>
    <message>
        <source>Listen to the model once more, then copy it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Escucha el modelo otra vez e imítalo.</translation>
    </message>
    <message>
        <source>Listen to “{word}” and “{other}”, and find the sound that changes.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Escucha «{word}» y «{other}» y busca el sonido que cambia.</translation>
    </message>
    <message>
        <source>Little words</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Palabras pequeñas</translation>
    </message>
    <message>
        <source>Look at how the word ends, and add nothing to it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Fíjate en cómo termina la palabra y no le añadas nada.</translation>
    </message>
    <message>
        <source>Look in a mirror. You should see the tip of your tongue and feel it tickle.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Mírate en un espejo. Debes ver la punta de la lengua y sentir cosquillas.</translation>
    </message>
    <message>
        <source>Loosen your lips, and make it shorter.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Afloja los labios y hazlo más corto.</translation>
    </message>
    <message>
        <source>Make a quick little grunt: “uh”. Do not round your lips.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Haz un quejido corto: «uh». No redondees los labios.</translation>
    </message>
    <message>
        <source>Make it long, “fff”, with only air and no voice.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Alárgalo, «fff», solo con aire y sin voz.</translation>
    </message>
    <message>
        <source>Make it short and sharp, like a sneeze: “ah-choo!”</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Hazlo corto y fuerte, como un estornudo: «¡achís!»</translation>
    </message>
    <message>
        <source>Make the first sound long, then join the rest of the word to it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Alarga el primer sonido y únele el resto de la palabra.</translation>
    </message>
    <message>
        <source>Make the last sound short and light, and do not open your mouth after it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Haz el último sonido corto y ligero, y no abras la boca después.</translation>
    </message>
    <message>
        <source>Make the part in capitals longer and louder: {syllables}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Haz más larga y fuerte la parte en mayúsculas: {syllables}.</translation>
    </message>
    <message>
        <source>Make your lips small and round, then open them quickly.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Pon los labios pequeños y redondos y ábrelos rápido.</translation>
    </message>
    <message>
        <source>Make your lips tighter and rounder, and hold the sound longer.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Aprieta y redondea más los labios, y alarga el sonido.</translation>
    </message>
    <message>
        <source>Mandarin has no such sound. Start from the “f” in 发 and add your voice.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>El mandarín no tiene este sonido. Parte de la «f» de 发 y añade la voz.</translation>
    </message>
    <message>
        <source>More nouns and verbs</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Más sustantivos y verbos</translation>
    </message>
    <message>
        <source>Music and hobbies</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Música y aficiones</translation>
    </message>
    <message>
        <source>My day</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Mi día</translation>
    </message>
    <message>
        <source>My family</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Mi familia</translation>
    </message>
    <message>
        <source>Nature</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Naturaleza</translation>
    </message>
    <message>
        <source>Nearly! Your “{letters}” could be clearer.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>¡Casi! Tu «{letters}» puede sonar más claro.</translation>
    </message>
    <message>
        <source>Nearly! Your “{letters}” was a little like the “{heard}” in “{example}”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>¡Casi! Tu «{letters}» se pareció un poco a la «{heard}» de «{example}».</translation>
    </message>
    <message>
        <source>Noun or verb?</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>¿Sustantivo o verbo?</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Números</translation>
    </message>
    <message>
        <source>On a journey</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Durante el viaje</translation>
    </message>
    <message>
        <source>On the phone at work</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Al teléfono en el trabajo</translation>
    </message>
    <message>
        <source>Open your mouth a little more.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Abre un poco más la boca.</translation>
    </message>
    <message>
        <source>Open your mouth about one finger wide. Keep the sound short.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Abre la boca más o menos un dedo. Haz el sonido corto.</translation>
    </message>
    <message>
        <source>Open your mouth and breathe out softly, as if to fog a mirror.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Abre la boca y echa el aire suavemente, como para empañar un espejo.</translation>
    </message>
    <message>
        <source>Open your mouth less. Keep it short and relaxed.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Abre menos la boca. Hazlo corto y relajado.</translation>
    </message>
    <message>
        <source>Open your mouth much less, and lift the middle of your tongue.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Abre mucho menos la boca y sube el centro de la lengua.</translation>
    </message>
    <message>
        <source>Open your mouth wide and keep your tongue low, as you do for the doctor.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Abre bien la boca y deja la lengua baja, como en el médico.</translation>
    </message>
    <message>
        <source>Open your mouth wide and smile a little. Keep your tongue low and forward.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Abre bien la boca y sonríe un poco. Mantén la lengua baja y adelante.</translation>
    </message>
    <message>
        <source>Opposites</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Contrarios</translation>
    </message>
    <message>
        <source>Our planet</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Nuestro planeta</translation>
    </message>
    <message>
        <source>Out shopping</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>De compras</translation>
    </message>
    <message>
        <source>Outdoors</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Al aire libre</translation>
    </message>
    <message>
        <source>Past forms</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Formas del pasado</translation>
    </message>
    <message>
        <source>People</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Personas</translation>
    </message>
    <message>
        <source>Pets and farm animals</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Mascotas y animales de granja</translation>
    </message>
    <message>
        <source>Pinch your nose. This sound should still come out through your mouth.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Tápate la nariz. Este sonido debe seguir saliendo por la boca.</translation>
    </message>
    <message>
        <source>Play the model slowly, then say it along with the voice.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Escucha el modelo despacio y dilo a la vez que la voz.</translation>
    </message>
    <message>
        <source>Playtime</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>A jugar</translation>
    </message>
    <message>
        <source>Plurals</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Plurales</translation>
    </message>
    <message>
        <source>Point to each word as you say it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Señala cada palabra mientras la dices.</translation>
    </message>
    <message>
        <source>Polish</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Polaco</translation>
    </message>
    <message>
        <source>Portuguese</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Portugués</translation>
    </message>
    <message>
        <source>Precise adjectives</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Adjetivos precisos</translation>
    </message>
    <message>
        <source>Press the tip of your tongue just behind your top teeth, and let your voice flow around it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Apoya la punta de la lengua detrás de los dientes de arriba y deja salir la voz por los lados.</translation>
    </message>
    <message>
        <source>Press your tongue just behind your top teeth and hum through your nose.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Apoya la lengua detrás de los dientes de arriba y deja salir la voz por la nariz.</translation>
    </message>
    <message>
        <source>Pull your tongue back without touching the roof of your mouth. Round your lips a little.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Lleva la lengua atrás sin tocar el paladar. Redondea un poco los labios.</translation>
    </message>
    <message>
        <source>Push your lips forward and keep the buzz smooth. Your tongue does not touch.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Saca los labios y mantén un zumbido continuo. La lengua no toca.</translation>
    </message>
    <message>
        <source>Push your lips forward into a small circle, and hold the sound.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Saca los labios en un círculo pequeño y alarga el sonido.</translation>
    </message>
    <message>
        <source>Push your lips forward, pull your tongue back a little, and blow.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Saca los labios, lleva la lengua un poco atrás y sopla.</translation>
    </message>
    <message>
        <source>Push your tongue forward and pull the corners of your mouth back.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Adelanta la lengua y estira las comisuras de la boca.</translation>
    </message>
    <message>
        <source>Put your tongue between your teeth and blow gently.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Pon la lengua entre los dientes y sopla suavemente.</translation>
    </message>
    <message>
        <source>Put your tongue between your teeth and make it buzz with your voice.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Pon la lengua entre los dientes y hazla vibrar con la voz.</translation>
    </message>
    <message>
        <source>Relax your lips and tongue, and keep the sound short.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Relaja los labios y la lengua y haz el sonido corto.</translation>
    </message>
    <message>
        <source>Relax your lips and tongue, open halfway, and make a short sound.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Relaja los labios y la lengua, abre la boca a medias y haz un sonido corto.</translation>
    </message>
    <message>
        <source>Rest your tongue behind your bottom teeth, and do not let it move.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Apoya la lengua detrás de los dientes de abajo y no la muevas.</translation>
    </message>
    <message>
        <source>Rest your top teeth on your bottom lip and blow.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Apoya los dientes de arriba en el labio de abajo y sopla.</translation>
    </message>
    <message>
        <source>Rest your top teeth on your bottom lip and make it buzz.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Apoya los dientes de arriba en el labio de abajo y hazlo vibrar.</translation>
    </message>
    <message>
        <source>Ring like a bell: “dinnng”. Keep the tip of your tongue down.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Suena como una campana: «dinnng». Deja abajo la punta de la lengua.</translation>
    </message>
    <message>
        <source>Roar like a lion: “rrr”. Your tongue stays still and does not tap.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Ruge como un león: «rrr». La lengua queda quieta y no golpea.</translation>
    </message>
    <message>
        <source>Round your lips only a little, and keep the sound short.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Redondea solo un poco los labios y haz el sonido corto.</translation>
    </message>
    <message>
        <source>Russian</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Ruso</translation>
    </message>
    <message>
        <source>Say it slowly, one part at a time: {syllables}.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Dilo despacio, parte por parte: {syllables}.</translation>
    </message>
    <message>
        <source>Say the name of the letter A. Let your jaw close as you say it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Di el nombre de la letra A en inglés, cerrando la mandíbula poco a poco.</translation>
    </message>
    <message>
        <source>Say the word “eye” slowly. Feel your jaw rise.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Di despacio la palabra «eye». Nota cómo sube la mandíbula.</translation>
    </message>
    <message>
        <source>Say the “oo” in “moon”, then relax your lips and tongue.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Di la «oo» de «moon» y luego relaja los labios y la lengua.</translation>
    </message>
    <message>
        <source>Say “aw” and “ee”, then join them into one sound.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Di «o» e «i», y únelas en un solo sonido.</translation>
    </message>
    <message>
        <source>Say “aw”, as if you saw a puppy. Hold your lips still.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Di «aw», como al ver un cachorro. No muevas los labios.</translation>
    </message>
    <message>
        <source>Say “cheese”, as you do for a photo.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Di «cheese», como para una foto.</translation>
    </message>
    <message>
        <source>Say “ch”, but with your voice on.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Di «ch», pero usando la voz.</translation>
    </message>
    <message>
        <source>Say “ee”, then let your jaw drop just a little.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Di la «ee» de «see» y baja un poquito la mandíbula.</translation>
    </message>
    <message>
        <source>Say “fff”, then turn on your voice. Your lip should tickle.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Di «fff» y añade la voz. Sentirás cosquillas en el labio.</translation>
    </message>
    <message>
        <source>Say “gulp”. Feel the buzz at the back of your mouth.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Di «gulp». Nota la vibración al fondo de la boca.</translation>
    </message>
    <message>
        <source>Say “mmm”, as if something tastes good.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Di «mmm», como cuando algo está rico.</translation>
    </message>
    <message>
        <source>Say “oh!” slowly. Your lips should move while you say it.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Di «ou» despacio. Los labios deben moverse mientras lo dices.</translation>
    </message>
    <message>
        <source>Say “ow!”, as if you bumped your toe.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Di «¡au!», como si te golpearas un dedo del pie.</translation>
    </message>
    <message>
        <source>Say “shhh”, then turn on your voice.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Di «shhh» y añade la voz.</translation>
    </message>
    <message>
        <source>Say “sss”, then turn on your voice.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Di «sss» y añade la voz.</translation>
    </message>
    <message>
        <source>Say “{letters}” on its own three times, then say the whole word.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Di «{letters}» solo tres veces y luego la palabra entera.</translation>
    </message>
    <message>
        <source>Saying hello</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Saludos</translation>
    </message>
    <message>
        <source>School</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Escuela</translation>
    </message>
    <message>
        <source>School subjects</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Asignaturas</translation>
    </message>
    <message>
        <source>Science</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Ciencia</translation>
    </message>
    <message>
        <source>Science and technology</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Ciencia y tecnología</translation>
    </message>
    <message>
        <source>Send the sound through your nose. Touch your nose to feel it buzz.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Saca el sonido por la nariz. Tócala para sentir la vibración.</translation>
    </message>
    <message>
        <source>Sharing ideas</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Compartir ideas</translation>
    </message>
    <message>
        <source>Shopping and money</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Compras y dinero</translation>
    </message>
    <message>
        <source>Silent letters</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Letras mudas</translation>
    </message>
    <message>
        <source>Sing “la, la, la”. Then hold your tongue up and make “lll” long.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Canta «la, la, la». Luego deja la lengua arriba y alarga «lll».</translation>
    </message>
    <message>
        <source>Slide from one sound straight into the next, with nothing between them.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Pasa directamente de un sonido al siguiente, sin nada en medio.</translation>
    </message>
    <message>
        <source>Slide your tongue further back, and push your lips forward.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Lleva la lengua más atrás y saca los labios.</translation>
    </message>
    <message>
        <source>Slow down and give every sound its turn.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Ve más despacio y dale su turno a cada sonido.</translation>
    </message>
    <message>
        <source>Smile more, and make the sound longer.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Sonríe más y alarga el sonido.</translation>
    </message>
    <message>
        <source>Smile wide, lift your tongue high, and hold the sound.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Sonríe mucho, sube la lengua y alarga el sonido.</translation>
    </message>
    <message>
        <source>Smile, and bring your tongue forward, close to your teeth.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Sonríe y adelanta la lengua, cerca de los dientes.</translation>
    </message>
    <message>
        <source>Society</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Sociedad</translation>
    </message>
    <message>
        <source>Society and news</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Sociedad y noticias</translation>
    </message>
    <message>
        <source>Some letters are silent. Listen to the model, and say only what you hear.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Algunas letras son mudas. Escucha el modelo y di solo lo que oyes.</translation>
    </message>
    <message>
        <source>Sounds and spelling</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Sonidos y ortografía</translation>
    </message>
    <message>
        <source>Space</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>El espacio</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Español</translation>
    </message>
    <message>
        <source>Sports</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Deportes</translation>
    </message>
    <message>
        <source>Start from the “ee” in “see” and slide into the next sound.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Empieza con la «ee» de «see» y deslízate al sonido siguiente.</translation>
    </message>
    <message>
        <source>Start from the “oo” in “moon” and slide into the next sound.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Empieza con la «oo» de «moon» y deslízate al sonido siguiente.</translation>
    </message>
    <message>
        <source>Start to say the “e” in “bed”, then drop your jaw further.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Empieza con la «e» de «bed» y baja más la mandíbula.</translation>
    </message>
    <message>
        <source>Start with round lips, then slide into a smile.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Empieza con los labios redondos y pasa a una sonrisa.</translation>
    </message>
    <message>
        <source>Start with the “e” in “bed”, then slide up into a smile.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Empieza con la «e» de «bed» y sube hacia una sonrisa.</translation>
    </message>
    <message>
        <source>Start with your mouth half open, then make your lips small and round.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Empieza con la boca medio abierta y cierra los labios en un círculo.</translation>
    </message>
    <message>
        <source>Start with your mouth wide open, then close your lips into a small circle.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Empieza con la boca bien abierta y cierra los labios en un círculo pequeño.</translation>
    </message>
    <message>
        <source>Start with your mouth wide open, then slide into a smile.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Empieza con la boca bien abierta y deslízate hacia una sonrisa.</translation>
    </message>
    <message>
        <source>Start with your tongue in place for “d”, push your lips out, and let go with a buzz.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Pon la lengua como para la «d», saca los labios y suelta con un zumbido.</translation>
    </message>
    <message>
        <source>Start with your tongue in place for “t”, then let go into “sh”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Pon la lengua como para la «t» y suéltala en «sh».</translation>
    </message>
    <message>
        <source>Stop right after the last sound. Try whispering the end.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Para justo después del último sonido. Prueba a susurrar el final.</translation>
    </message>
    <message>
        <source>Stop the air fully with the tip of your tongue. Keep it off your teeth.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Corta todo el aire con la punta de la lengua, sin tocar los dientes.</translation>
    </message>
    <message>
        <source>Stop the air with your tongue first, then let it burst out.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Corta primero el aire con la lengua y luego suéltalo de golpe.</translation>
    </message>
    <message>
        <source>Stress at the end</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Acento al final</translation>
    </message>
    <message>
        <source>Stress on the first syllable</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Acento en la primera sílaba</translation>
    </message>
    <message>
        <source>Stress on the second syllable</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Acento en la segunda sílaba</translation>
    </message>
    <message>
        <source>Study and ideas</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Estudio e ideas</translation>
    </message>
    <message>
        <source>Talking about the weather</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Hablar del tiempo</translation>
    </message>
    <message>
        <source>Tap your tongue just behind your top teeth, and let out a puff of air.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Toca con la lengua justo detrás de los dientes de arriba y suelta un soplo.</translation>
    </message>
    <message>
        <source>Tap your tongue just behind your top teeth, with your voice on.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Toca con la lengua justo detrás de los dientes de arriba, usando la voz.</translation>
    </message>
    <message>
        <source>Technology</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Tecnología</translation>
    </message>
    <message>
        <source>Thai</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Tailandés</translation>
    </message>
    <message>
        <source>That did not sound like “{word}” yet.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Todavía no sonó como «{word}».</translation>
    </message>
    <message>
        <source>That sounded more like “{other}”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Sonó más como «{other}».</translation>
    </message>
    <message>
        <source>The body</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>El cuerpo</translation>
    </message>
    <message>
        <source>The environment</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>El medio ambiente</translation>
    </message>
    <message>
        <source>The strong beat of “{word}” was in the wrong place.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>El acento de «{word}» cayó en otro lugar.</translation>
    </message>
    <message>
        <source>The tip of your tongue must touch, just behind your top teeth. Do not round your lips.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>La punta de la lengua debe tocar detrás de los dientes de arriba. No redondees los labios.</translation>
    </message>
    <message>
        <source>Thirteen or thirty?</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>¿Thirteen o thirty?</translation>
    </message>
    <message>
        <source>This is not the sound in ら, where the tongue taps. Start from a small う and touch nothing.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No es el sonido de ら, donde la lengua golpea. Parte de una う breve sin tocar nada.</translation>
    </message>
    <message>
        <source>This is not the “s” in 思. Your tongue must come out between your teeth.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No es la «s» de 思. La lengua debe salir entre los dientes.</translation>
    </message>
    <message>
        <source>This is not ふ, which uses both lips. Use your top teeth.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No es ふ, que usa los dos labios. Usa los dientes de arriba.</translation>
    </message>
    <message>
        <source>This is not 衣. Let your tongue fall halfway to the “ê” in 耶.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>No es 衣. Baja la lengua a medio camino de la «ê» de 耶.</translation>
    </message>
    <message>
        <source>This sound does not move. Hold your jaw and lips still.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Este sonido no se mueve. Deja quietos la mandíbula y los labios.</translation>
    </message>
    <message>
        <source>This sound is weak. Relax your mouth and make it short and quiet.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Este sonido es débil. Relaja la boca y hazlo corto y suave.</translation>
    </message>
    <message>
        <source>This sound moves. Keep going until your mouth has nearly closed.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Este sonido se mueve. Sigue hasta casi cerrar la boca.</translation>
    </message>
    <message>
        <source>Tick like a clock: “t, t, t”, with no voice.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Haz como un reloj: «t, t, t», sin voz.</translation>
    </message>
    <message>
        <source>Time and numbers</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Tiempo y números</translation>
    </message>
    <message>
        <source>Time and order</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Tiempo y orden</translation>
    </message>
    <message>
        <source>Time to eat</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>A comer</translation>
    </message>
    <message>
        <source>Tongue twisters</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Trabalenguas</translation>
    </message>
    <message>
        <source>Touch your throat. It should buzz as your lips pop open.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Tócate la garganta. Debe vibrar cuando se abren los labios.</translation>
    </message>
    <message>
        <source>Toys and games</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Juguetes y juegos</translation>
    </message>
    <message>
        <source>Travel</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Viajes</translation>
    </message>
    <message>
        <source>Traveling abroad</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Viajar al extranjero</translation>
    </message>
    <message>
        <source>Tricky spellings</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Ortografía difícil</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Turco</translation>
    </message>
    <message>
        <source>Turn your voice off. Whisper this sound, so that your throat is still.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Apaga la voz. Susurra este sonido para que la garganta no vibre.</translation>
    </message>
    <message>
        <source>Turn your voice on: your throat should buzz. At the end of a word, make the vowel before it longer.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Usa la voz: la garganta debe vibrar. Al final de una palabra, alarga la vocal anterior.</translation>
    </message>
    <message>
        <source>Ukrainian</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Ucraniano</translation>
    </message>
    <message>
        <source>Use more air and no voice. Hold your hand in front of your mouth and feel the puff.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Usa más aire y nada de voz. Pon la mano delante de la boca y nota el soplo.</translation>
    </message>
    <message>
        <source>Use the soft “d” in the middle of the Spanish word “nada”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Usa la «d» suave de «nada».</translation>
    </message>
    <message>
        <source>Use your tongue more than your lips: lift it and pull it back.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Usa más la lengua que los labios: súbela y llévala atrás.</translation>
    </message>
    <message>
        <source>Useful verbs</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Verbos útiles</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Vietnamita</translation>
    </message>
    <message>
        <source>Vowels</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Vocales</translation>
    </message>
    <message>
        <source>Weather and seasons</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>El tiempo y las estaciones</translation>
    </message>
    <message>
        <source>Whisper “k, k, k”, like a tiny cough, with no voice.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Susurra «k, k, k», como una tosecita, sin voz.</translation>
    </message>
    <message>
        <source>Wild animals</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Animales salvajes</translation>
    </message>
    <message>
        <source>Word stress</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Acento de las palabras</translation>
    </message>
    <message>
        <source>Work</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Trabajo</translation>
    </message>
    <message>
        <source>Your top teeth must touch your bottom lip. Do not round your lips.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Los dientes de arriba deben tocar el labio de abajo. No redondees los labios.</translation>
    </message>
    <message>
        <source>Your “{letters}” did not sound right yet.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Tu «{letters}» todavía no sonó bien.</translation>
    </message>
    <message>
        <source>Your “{letters}” sounded like the “{heard}” in “{example}”.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>Tu «{letters}» sonó como la «{heard}» de «{example}».</translation>
    </message>
    <message>
        <source>noun</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>sustantivo</translation>
    </message>
    <message>
        <source>verb</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>verbo</translation>
    </message>
    <message>
        <source>“{word}” could be clearer.</source>
        <translatorcomment>Model-translated.</translatorcomment>
        <translation>«{word}» puede sonar más claro.</translation>
    </message>
</context>
</TS>
