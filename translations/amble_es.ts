<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Identify</name>
    <message>
        <source>poor: %1</source>
        <translation>deficiente: %1</translation>
    </message>
    <message>
        <source>too short to judge</source>
        <translation>demasiado breve para juzgar</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>desconocido</translation>
    </message>
    <message>
        <source>unknown (a guess: %1)</source>
        <translation>desconocido (una conjetura: %1)</translation>
    </message>
    <message>
        <source>watching…</source>
        <translation>observando…</translation>
    </message>
</context>
<context>
    <name>MatchBoard</name>
    <message>
        <source>A bar shows how alike two walks are. Only past the white mark is a name given.</source>
        <translation>La barra indica cuánto se parecen dos caminatas. Solo se da un nombre si supera la marca blanca.</translation>
    </message>
    <message>
        <source>Amble names people by their outline and movement as they walk, never by their face.</source>
        <translation>Amble reconoce a las personas por su contorno y su movimiento al caminar, nunca por la cara.</translation>
    </message>
    <message>
        <source>Each colour is a direction in which a part of the body moves. White is still.</source>
        <translation>Cada color es una dirección en la que se mueve una parte del cuerpo. El blanco es reposo.</translation>
    </message>
    <message>
        <source>Waiting for someone to walk by…</source>
        <translation>Esperando a que alguien pase…</translation>
    </message>
</context>
<context>
    <name>QDialog</name>
    <message>
        <source>%1
Frames %2 to %3</source>
        <translation>%1
Fotogramas %2 a %3</translation>
    </message>
    <message>
        <source>A paper&apos;s experiment</source>
        <translation>Experimento de un artículo</translation>
    </message>
    <message>
        <source>Amble finds and outlines people best with Yolo-Fastest and MediaPipe&apos;s pose network, about 4 MB together. They come from their makers, and are checked by their checksums. Nothing of yours is sent.</source>
        <translation>Amble encuentra y perfila mejor a las personas con Yolo-Fastest y la red de pose de MediaPipe, unos 4 MB en total. Vienen de sus autores y se comprueban con sus sumas de verificación. No se envía nada suyo.</translation>
    </message>
    <message>
        <source>Another name</source>
        <translation>Otro nombre</translation>
    </message>
    <message>
        <source>Arrays or pictures of each walk, with a table of labels. Embeddings are the latest run&apos;s.</source>
        <translation>Matrices o imágenes de cada caminata, con una tabla de etiquetas. Los vectores son los de la última ejecución.</translation>
    </message>
    <message>
        <source>As each recipe says</source>
        <translation>Según cada receta</translation>
    </message>
    <message>
        <source>Boxes. It cannot hold %1.</source>
        <translation>Cajas. No puede guardar %1.</translation>
    </message>
    <message>
        <source>Choose a person</source>
        <translation>Elija a una persona</translation>
    </message>
    <message>
        <source>Choose a video of each person</source>
        <translation>Elija un vídeo de cada persona</translation>
    </message>
    <message>
        <source>Classes that are people</source>
        <translation>Clases que son personas</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Compare recipes</source>
        <translation>Comparar recetas</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Delete %1, with its weights and scores? This cannot be undone.</source>
        <translation>¿Eliminar %1, con sus pesos y resultados? No se puede deshacer.</translation>
    </message>
    <message>
        <source>Delete the run</source>
        <translation>Eliminar la ejecución</translation>
    </message>
    <message>
        <source>Delete the run…</source>
        <translation>Eliminar la ejecución…</translation>
    </message>
    <message>
        <source>Delete those runs too</source>
        <translation>Eliminar también esas ejecuciones</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Descargar</translation>
    </message>
    <message>
        <source>Download two small models?</source>
        <translation>¿Descargar dos modelos pequeños?</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>Descargando</translation>
    </message>
    <message>
        <source>Each should show one person, from head to foot, walking for a few seconds. A video without a name is left out.</source>
        <translation>Cada uno debe mostrar a una persona, de la cabeza a los pies, caminando unos segundos. Un vídeo sin nombre se omite.</translation>
    </message>
    <message>
        <source>Enrol</source>
        <translation>Registrar</translation>
    </message>
    <message>
        <source>Enrol %1</source>
        <translation>Registrar a %1</translation>
    </message>
    <message>
        <source>Enrolled walks</source>
        <translation>Caminatas registradas</translation>
    </message>
    <message>
        <source>Enrolled walks of %1</source>
        <translation>Caminatas registradas de %1</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Export the figure</source>
        <translation>Exportar la figura</translation>
    </message>
    <message>
        <source>Export the model…</source>
        <translation>Exportar el modelo…</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportando</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Find it by name</source>
        <translation>Buscarlo por el nombre</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>Pliegues</translation>
    </message>
    <message>
        <source>For example windows.length=15,25,30</source>
        <translation>Por ejemplo, windows.length=15,25,30</translation>
    </message>
    <message>
        <source>Forget a person</source>
        <translation>Olvidar a una persona</translation>
    </message>
    <message>
        <source>Forget for good</source>
        <translation>Olvidar para siempre</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>Go on without</source>
        <translation>Seguir sin ellos</translation>
    </message>
    <message>
        <source>Height in pixels</source>
        <translation>Alto en píxeles</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Import a model</source>
        <translation>Importar un modelo</translation>
    </message>
    <message>
        <source>Import boxes</source>
        <translation>Importar cajas</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Importando</translation>
    </message>
    <message>
        <source>Importing boxes</source>
        <translation>Importando cajas</translation>
    </message>
    <message>
        <source>Into the folder</source>
        <translation>En la carpeta</translation>
    </message>
    <message>
        <source>It needs %1.</source>
        <translation>Necesita %1.</translation>
    </message>
    <message>
        <source>Manage</source>
        <translation>Gestionar</translation>
    </message>
    <message>
        <source>Most steps</source>
        <translation>Máximo de pasos</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>No run was trained on them.</source>
        <translation>Ninguna ejecución se entrenó con esta persona.</translation>
    </message>
    <message>
        <source>None: one test side</source>
        <translation>Ninguno: un solo conjunto de prueba</translation>
    </message>
    <message>
        <source>None: the recipes below</source>
        <translation>Ninguno: las recetas de abajo</translation>
    </message>
    <message>
        <source>None: the split under Data</source>
        <translation>Ninguno: la partición de Datos</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protocolo</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>Recetas</translation>
    </message>
    <message>
        <source>Recognise it</source>
        <translation>Reconocerlo</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Remove enrolled walks</source>
        <translation>Quitar caminatas registradas</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Rename enrolled walks</source>
        <translation>Renombrar caminatas registradas</translation>
    </message>
    <message>
        <source>Rename the run</source>
        <translation>Renombrar la ejecución</translation>
    </message>
    <message>
        <source>Rename the run…</source>
        <translation>Renombrar la ejecución…</translation>
    </message>
    <message>
        <source>Replace tracks that I edited</source>
        <translation>Reemplazar las trayectorias que he editado</translation>
    </message>
    <message>
        <source>The boxes take the place of the video&apos;s tracks, and its labels stay. This cannot be undone.</source>
        <translation>Las cajas sustituyen a las trayectorias del vídeo, que conserva sus etiquetas. No se puede deshacer.</translation>
    </message>
    <message>
        <source>The files count frames from</source>
        <translation>Los archivos cuentan los fotogramas desde</translation>
    </message>
    <message>
        <source>The paper&apos;s figures and ours</source>
        <translation>Las cifras del artículo y las nuestras</translation>
    </message>
    <message>
        <source>The text keeps its size, so a smaller figure has larger letters in print.</source>
        <translation>El texto conserva su tamaño, así que una figura más pequeña tiene letras más grandes al imprimirla.</translation>
    </message>
    <message>
        <source>Their name</source>
        <translation>Su nombre</translation>
    </message>
    <message>
        <source>Their walks, labels, cached data and gallery entries are erased. This cannot be undone. Their video files stay where they are.</source>
        <translation>Se borran sus caminatas, etiquetas, datos en caché y entradas de la galería. No se puede deshacer. Sus archivos de vídeo se quedan donde están.</translation>
    </message>
    <message>
        <source>These runs were trained on them, and their weights stay: %1.</source>
        <translation>Estas ejecuciones se entrenaron con esta persona y conservan sus pesos: %1.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Variar</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Vídeo</translation>
    </message>
    <message>
        <source>What the format or the names say</source>
        <translation>Lo que indiquen el formato o los nombres</translation>
    </message>
    <message>
        <source>Who walks in each video?</source>
        <translation>¿Quién camina en cada vídeo?</translation>
    </message>
    <message>
        <source>Width in pixels</source>
        <translation>Ancho en píxeles</translation>
    </message>
    <message>
        <source>With the frames</source>
        <translation>Con los fotogramas</translation>
    </message>
    <message>
        <source>person, pedestrian; * for all</source>
        <translation>person, pedestrian; * para todas</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
</context>
<context>
    <name>QTabWidget</name>
    <message>
        <source>Show: %1</source>
        <translation>Mostrar: %1</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>A stricter check accepts fewer wrong names, and fewer right ones. The nearer the curve is to the top left, the better.</source>
        <translation>Una comprobación más estricta acepta menos nombres erróneos, y también menos correctos. Cuanto más se acerque la curva a la esquina superior izquierda, mejor.</translation>
    </message>
    <message>
        <source>Amble was shown %1 test walks and asked for the “%2” of each, out of %3. Its first answer was right for %4 of them, and the right answer was among its first five for %5. Always giving the commonest answer would be right for %6.</source>
        <translation>Se mostraron a Amble %1 caminatas de prueba y se le preguntó el valor de «%2» de cada una, entre %3. Su primera respuesta fue correcta en el %4, y la correcta estuvo entre sus cinco primeras en el %5. Dar siempre la respuesta más común acertaría en el %6.</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Por %1</translation>
    </message>
    <message>
        <source>Checking a claimed name</source>
        <translation>Comprobar un nombre declarado</translation>
    </message>
    <message>
        <source>Each probe is matched to one other view at a time. Published figures are others&apos; results, and were not measured here.</source>
        <translation>Cada consulta se compara con una sola de las otras vistas cada vez. Las cifras publicadas son resultados de otros y no se midieron aquí.</translation>
    </message>
    <message>
        <source>Each row holds the walks that truly belong to one name. Blue cells are right answers, and orange cells are mistakes.</source>
        <translation>Cada fila contiene las caminatas que de verdad corresponden a un nombre. Las celdas azules son aciertos y las naranjas, errores.</translation>
    </message>
    <message>
        <source>How often the right answer is among the first few.</source>
        <translation>Con qué frecuencia está la respuesta correcta entre las primeras.</translation>
    </message>
    <message>
        <source>How this was measured</source>
        <translation>Cómo se midió</translation>
    </message>
    <message>
        <source>Precision is how often a name was right when it was given. Recall is how many of its walks got it.</source>
        <translation>La precisión indica cuántas veces era correcto un nombre cuando se dio. La exhaustividad, cuántas de sus caminatas lo recibieron.</translation>
    </message>
    <message>
        <source>Rank-1 across views: %1</source>
        <translation>Rango 1 entre vistas: %1</translation>
    </message>
    <message>
        <source>Recognition by gait: %1</source>
        <translation>Reconocimiento por la marcha: %1</translation>
    </message>
    <message>
        <source>Scores for each name</source>
        <translation>Resultados de cada nombre</translation>
    </message>
    <message>
        <source>The project&apos;s walks or labels have changed since this run.</source>
        <translation>Las caminatas o etiquetas del proyecto han cambiado desde esta ejecución.</translation>
    </message>
    <message>
        <source>Who was taken for whom</source>
        <translation>A quién se confundió con quién</translation>
    </message>
    <message>
        <source>With more guesses</source>
        <translation>Con más intentos</translation>
    </message>
    <message>
        <source>With the probe&apos;s own view allowed</source>
        <translation>Admitiendo la vista de la propia consulta</translation>
    </message>
    <message>
        <source>With this many walks, the true rate for such recordings probably lies between %1 and %2. These figures do not tell how it would do with other cameras, places or people.</source>
        <translation>Con este número de caminatas, la tasa real para grabaciones así probablemente esté entre %1 y %2. Estas cifras no dicen cómo funcionaría con otras cámaras, lugares o personas.</translation>
    </message>
</context>
<context>
    <name>WalkerCard</name>
    <message>
        <source>Camera</source>
        <translation>Cámara</translation>
    </message>
    <message>
        <source>Enrolled people who walk most alike</source>
        <translation>Personas registradas de andar más parecido</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>Nobody is enrolled yet.</source>
        <translation>Aún no hay nadie registrado.</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Contorno</translation>
    </message>
    <message>
        <source>Walker %1</source>
        <translation>Caminante %1</translation>
    </message>
    <message>
        <source>Walker %1, gone</source>
        <translation>Caminante %1, ya salió</translation>
    </message>
</context>
<context>
    <name>amble::AnnotatePage</name>
    <message>
        <source>Compare two flow settings</source>
        <translation>Comparar dos ajustes de flujo</translation>
    </message>
    <message>
        <source>Drop videos or folders of frames here, or choose them.</source>
        <translation>Suelte aquí vídeos o carpetas de fotogramas, o elíjalos.</translation>
    </message>
    <message>
        <source>Extraction</source>
        <translation>Extracción</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>Primer fotograma</translation>
    </message>
    <message>
        <source>Fit the picture</source>
        <translation>Ajustar la imagen</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspector</translation>
    </message>
    <message>
        <source>Last frame</source>
        <translation>Último fotograma</translation>
    </message>
    <message>
        <source>Next frame</source>
        <translation>Fotograma siguiente</translation>
    </message>
    <message>
        <source>No videos yet</source>
        <translation>Aún no hay vídeos</translation>
    </message>
    <message>
        <source>Play faster</source>
        <translation>Reproducir más rápido</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <source>Play slower</source>
        <translation>Reproducir más despacio</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>Velocidad de reproducción</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Previous frame</source>
        <translation>Fotograma anterior</translation>
    </message>
    <message>
        <source>Show or hide the extraction settings</source>
        <translation>Mostrar u ocultar los ajustes de extracción</translation>
    </message>
    <message>
        <source>Show or hide the list of tracks</source>
        <translation>Mostrar u ocultar la lista de trayectorias</translation>
    </message>
    <message>
        <source>Ten frames back</source>
        <translation>Diez fotogramas atrás</translation>
    </message>
    <message>
        <source>Ten frames on</source>
        <translation>Diez fotogramas adelante</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Trayectorias</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Caminata</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Zoom to the selected person</source>
        <translation>Acercar a la persona seleccionada</translation>
    </message>
</context>
<context>
    <name>amble::CacheLabel</name>
    <message>
        <source>Cache: %1</source>
        <translation>Caché: %1</translation>
    </message>
    <message>
        <source>Data that Amble can compute again. What nothing uses any more is dropped.</source>
        <translation>Datos que Amble puede volver a calcular. Lo que ya nada usa se elimina.</translation>
    </message>
</context>
<context>
    <name>amble::Clips</name>
    <message>
        <source>The video cannot be read</source>
        <translation>No se puede leer el vídeo</translation>
    </message>
</context>
<context>
    <name>amble::CommandList</name>
    <message>
        <source>Command</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Órdenes</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Search the commands</source>
        <translation>Buscar órdenes</translation>
    </message>
    <message>
        <source>Type to search, then press Enter</source>
        <translation>Escriba para buscar y pulse Intro</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Dónde</translation>
    </message>
</context>
<context>
    <name>amble::ConfusionView</name>
    <message numerus="yes">
        <source>%n walk(s) of %1 predicted as %2</source>
        <translation>
            <numerusform>%n caminata de %1 predicha como %2</numerusform>
            <numerusform>%n caminatas de %1 predichas como %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Matriz de confusión</translation>
    </message>
    <message>
        <source>No mistakes.</source>
        <translation>Sin errores.</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Predicho</translation>
    </message>
    <message>
        <source>True</source>
        <translation>Real</translation>
    </message>
    <message>
        <source>not scored</source>
        <translation>sin puntuar</translation>
    </message>
</context>
<context>
    <name>amble::DatasetPage</name>
    <message>
        <source>Counts and split</source>
        <translation>Recuentos y partición</translation>
    </message>
    <message>
        <source>Drop videos or folders of frames here, or choose them.</source>
        <translation>Suelte aquí vídeos o carpetas de fotogramas, o elíjalos.</translation>
    </message>
    <message>
        <source>Extraction finds the people in your videos and cuts their tracks into walks.</source>
        <translation>La extracción encuentra a las personas en sus vídeos y corta sus trayectorias en caminatas.</translation>
    </message>
    <message>
        <source>No videos yet</source>
        <translation>Aún no hay vídeos</translation>
    </message>
    <message>
        <source>No walks yet</source>
        <translation>Aún no hay caminatas</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Sugerencias</translation>
    </message>
    <message>
        <source>Views of the data set</source>
        <translation>Vistas del conjunto de datos</translation>
    </message>
    <message>
        <source>Walks</source>
        <translation>Caminatas</translation>
    </message>
</context>
<context>
    <name>amble::Document</name>
    <message>
        <source>%1, in %2</source>
        <translation>%1, en %2</translation>
    </message>
    <message numerus="yes">
        <source>%n video(s)</source>
        <translation>
            <numerusform>%n vídeo</numerusform>
            <numerusform>%n vídeos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n video(s).</source>
        <translation>
            <numerusform>Se añadió %n vídeo.</numerusform>
            <numerusform>Se añadieron %n vídeos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose the flow method</source>
        <translation>Elegir el método de flujo</translation>
    </message>
    <message>
        <source>Choose the source of silhouettes</source>
        <translation>Elegir la fuente de las siluetas</translation>
    </message>
    <message>
        <source>Deleted the runs %1.</source>
        <translation>Se eliminaron las ejecuciones %1.</translation>
    </message>
    <message>
        <source>Done again: %1</source>
        <translation>Rehecho: %1</translation>
    </message>
    <message numerus="yes">
        <source>Enrolled %n walk(s).</source>
        <translation>
            <numerusform>Se registró %n caminata.</numerusform>
            <numerusform>Se registraron %n caminatas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Erased %n walk(s) and their gallery entries.</source>
        <translation>
            <numerusform>Se borró %n caminata y sus entradas de la galería.</numerusform>
            <numerusform>Se borraron %n caminatas y sus entradas de la galería.</numerusform>
        </translation>
    </message>
    <message>
        <source>Exclude walks</source>
        <translation>Excluir caminatas</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n video(s).</source>
        <translation>
            <numerusform>Se exportó %n vídeo.</numerusform>
            <numerusform>Se exportaron %n vídeos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Extracted with %1: %n walk(s).</source>
        <translation>
            <numerusform>Extraído con %1: %n caminata.</numerusform>
            <numerusform>Extraído con %1: %n caminatas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Extracting</source>
        <translation>Extrayendo</translation>
    </message>
    <message>
        <source>Forgetting</source>
        <translation>Olvidando</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n track(s).</source>
        <translation>
            <numerusform>Se importó %n trayectoria.</numerusform>
            <numerusform>Se importaron %n trayectorias.</numerusform>
        </translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Importando</translation>
    </message>
    <message>
        <source>Include walks</source>
        <translation>Incluir caminatas</translation>
    </message>
    <message numerus="yes">
        <source>Label %n walk(s)</source>
        <translation>
            <numerusform>Etiquetar %n caminata</numerusform>
            <numerusform>Etiquetar %n caminatas</numerusform>
        </translation>
    </message>
    <message>
        <source>The model is now the run %1.</source>
        <translation>El modelo es ahora la ejecución %1.</translation>
    </message>
    <message>
        <source>These runs were trained on them: %1.</source>
        <translation>Estas ejecuciones se entrenaron con esta persona: %1.</translation>
    </message>
    <message>
        <source>Trained %1 on everything, so it has no score.</source>
        <translation>%1 se entrenó con todo, así que no tiene puntuación.</translation>
    </message>
    <message>
        <source>Trained %1. Its scores are in Evaluate.</source>
        <translation>Se entrenó %1. Sus resultados están en Evaluar.</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Deshecho: %1</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Se escribió %1.</translation>
    </message>
</context>
<context>
    <name>amble::EvaluatePage</name>
    <message>
        <source>Among five (rank-5)</source>
        <translation>Entre cinco (rango 5)</translation>
    </message>
    <message>
        <source>Ask the classifier</source>
        <translation>Preguntar al clasificador</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Export a report (HTML or PDF)…</source>
        <translation>Exportar un informe (HTML o PDF)…</translation>
    </message>
    <message>
        <source>Export every walk&apos;s result (CSV)…</source>
        <translation>Exportar el resultado de cada caminata (CSV)…</translation>
    </message>
    <message>
        <source>Export this plot (PNG, SVG or PDF)…</source>
        <translation>Exportar este gráfico (PNG, SVG o PDF)…</translation>
    </message>
    <message>
        <source>Export this table (CSV)…</source>
        <translation>Exportar esta tabla (CSV)…</translation>
    </message>
    <message>
        <source>Gallery: the training walks, or a condition such as sequence=01..04</source>
        <translation>Galería: las caminatas de entrenamiento, o una condición como sequence=01..04</translation>
    </message>
    <message>
        <source>How walks are named</source>
        <translation>Cómo se identifican las caminatas</translation>
    </message>
    <message>
        <source>Match to a gallery</source>
        <translation>Cotejar con una galería</translation>
    </message>
    <message>
        <source>No finished run yet</source>
        <translation>Aún no hay ejecuciones terminadas</translation>
    </message>
    <message>
        <source>Rank-1, other views</source>
        <translation>Rango 1, otras vistas</translation>
    </message>
    <message>
        <source>Rank-1, own view allowed</source>
        <translation>Rango 1, con la propia vista</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Observaciones</translation>
    </message>
    <message>
        <source>Right first time (rank-1)</source>
        <translation>A la primera (rango 1)</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecución</translation>
    </message>
    <message>
        <source>Scoring…</source>
        <translation>Puntuando…</translation>
    </message>
    <message>
        <source>Test walks</source>
        <translation>Caminatas de prueba</translation>
    </message>
    <message>
        <source>Train a recipe, and its scores and mistakes show here.</source>
        <translation>Entrene una receta y aquí verá sus resultados y errores.</translation>
    </message>
    <message>
        <source>Walks of the gallery</source>
        <translation>Caminatas de la galería</translation>
    </message>
    <message>
        <source>Walks or labels have changed since this run. Train again to see the effect.</source>
        <translation>Las caminatas o etiquetas han cambiado desde esta ejecución. Entrene de nuevo para ver el efecto.</translation>
    </message>
    <message>
        <source>chance is %1</source>
        <translation>al azar, %1</translation>
    </message>
    <message>
        <source>likely %1 to %2</source>
        <translation>entre %1 y %2</translation>
    </message>
</context>
<context>
    <name>amble::ExtractionPanel</name>
    <message>
        <source>Download %1</source>
        <translation>Descargar %1</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>Descargando</translation>
    </message>
    <message>
        <source>Extract all with these settings</source>
        <translation>Extraer todo con estos ajustes</translation>
    </message>
    <message>
        <source>Extract this video</source>
        <translation>Extraer este vídeo</translation>
    </message>
    <message>
        <source>It comes from its makers, and is checked by its checksum. Nothing of yours is sent.</source>
        <translation>Procede de sus autores y se verifica con su suma de comprobación. No se envía nada suyo.</translation>
    </message>
    <message>
        <source>Preview, in white: %1 found in this frame.</source>
        <translation>Vista previa, en blanco: %1 en este fotograma.</translation>
    </message>
    <message>
        <source>Your labels and edits are kept. The margin changes only for all videos at once.</source>
        <translation>Sus etiquetas y ediciones se conservan. El margen solo cambia para todos los vídeos a la vez.</translation>
    </message>
</context>
<context>
    <name>amble::Filmstrip</name>
    <message>
        <source>%1 steps of %2×%3×%4</source>
        <translation>%1 pasos de %2×%3×%4</translation>
    </message>
    <message>
        <source>Dropped: %1</source>
        <translation>Descartado: %1</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Regions of the selected walk</source>
        <translation>Regiones de la caminata seleccionada</translation>
    </message>
    <message>
        <source>⇆ Mirrored: left and right swap colours</source>
        <translation>⇆ Reflejada: izquierda y derecha intercambian colores</translation>
    </message>
</context>
<context>
    <name>amble::FormDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Archivo…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Carpeta…</translation>
    </message>
</context>
<context>
    <name>amble::IdentifyPage</name>
    <message>
        <source>%1 dropped</source>
        <translation>%1 descartados</translation>
    </message>
    <message>
        <source>%1 frames/s</source>
        <translation>%1 fotogramas/s</translation>
    </message>
    <message>
        <source>%1 is the video that is being watched. Choose another name.</source>
        <translation>%1 es el vídeo que se está observando. Elija otro nombre.</translation>
    </message>
    <message>
        <source>A camera</source>
        <translation>Una cámara</translation>
    </message>
    <message>
        <source>A stream…</source>
        <translation>Una transmisión…</translation>
    </message>
    <message>
        <source>A video file…</source>
        <translation>Un archivo de vídeo…</translation>
    </message>
    <message>
        <source>Blur people</source>
        <translation>Difuminar a las personas</translation>
    </message>
    <message>
        <source>Close the source</source>
        <translation>Cerrar la fuente</translation>
    </message>
    <message>
        <source>Drop a video here, or choose a video, camera or stream.</source>
        <translation>Suelte aquí un vídeo, o elija un vídeo, una cámara o una transmisión.</translation>
    </message>
    <message>
        <source>Drop a video of each person here, and type their names. Then drop another video, and see them named.</source>
        <translation>Suelte aquí un vídeo de cada persona y escriba sus nombres. Luego suelte otro vídeo y vea cómo se les nombra.</translation>
    </message>
    <message>
        <source>End the presentation</source>
        <translation>Terminar la presentación</translation>
    </message>
    <message>
        <source>Enrol</source>
        <translation>Registrar</translation>
    </message>
    <message>
        <source>Enrol %1</source>
        <translation>Registrar a %1</translation>
    </message>
    <message>
        <source>Enrol all labelled people</source>
        <translation>Registrar a todas las personas etiquetadas</translation>
    </message>
    <message>
        <source>Enrol from a video of each person…</source>
        <translation>Registrar con un vídeo de cada persona…</translation>
    </message>
    <message>
        <source>Enrolled track %1 as %2.</source>
        <translation>Trayectoria %1 registrada como %2.</translation>
    </message>
    <message>
        <source>Export the video…</source>
        <translation>Exportar el vídeo…</translation>
    </message>
    <message>
        <source>Exporting the video</source>
        <translation>Exportando el vídeo</translation>
    </message>
    <message>
        <source>Five seconds back</source>
        <translation>Cinco segundos atrás</translation>
    </message>
    <message>
        <source>Five seconds on</source>
        <translation>Cinco segundos adelante</translation>
    </message>
    <message>
        <source>Its address, such as rtsp://camera.local/live</source>
        <translation>Su dirección, como rtsp://camera.local/live</translation>
    </message>
    <message>
        <source>None is plugged in</source>
        <translation>No hay ninguna conectada</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Abriendo %1…</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Position in the video</source>
        <translation>Posición en el vídeo</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Presentar</translation>
    </message>
    <message>
        <source>Press Esc, and choose a video, camera or stream.</source>
        <translation>Pulse Esc y elija un vídeo, una cámara o una transmisión.</translation>
    </message>
    <message>
        <source>Record…</source>
        <translation>Grabar…</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecución</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>State of the source</source>
        <translation>Estado de la fuente</translation>
    </message>
    <message>
        <source>Stop recording</source>
        <translation>Detener la grabación</translation>
    </message>
    <message>
        <source>Trying again…</source>
        <translation>Reintentando…</translation>
    </message>
    <message>
        <source>Watch a stream</source>
        <translation>Observar una transmisión</translation>
    </message>
    <message>
        <source>Watch a video</source>
        <translation>Observar un vídeo</translation>
    </message>
    <message>
        <source>With the matches beside it</source>
        <translation>Con las coincidencias al lado</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Se escribió %1.</translation>
    </message>
    <message>
        <source>starter · needs no training</source>
        <translation>starter · no necesita entrenamiento</translation>
    </message>
</context>
<context>
    <name>amble::ImportDialog</name>
    <message numerus="yes">
        <source>%n video(s) found</source>
        <translation>
            <numerusform>%n vídeo encontrado</numerusform>
            <numerusform>%n vídeos encontrados</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation>Añadir una carpeta</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Añadir una carpeta…</translation>
    </message>
    <message>
        <source>Add videos</source>
        <translation>Añadir vídeos</translation>
    </message>
    <message>
        <source>Add videos, archives, or folders that hold videos, frames or silhouettes.</source>
        <translation>Añada vídeos, archivos comprimidos o carpetas con vídeos, fotogramas o siluetas.</translation>
    </message>
    <message>
        <source>Add videos…</source>
        <translation>Añadir vídeos…</translation>
    </message>
    <message>
        <source>As the file, seqinfo.ini or the layout says; else 25</source>
        <translation>Según el archivo, seqinfo.ini o la estructura; si no, 25</translation>
    </message>
    <message>
        <source>CSV, TSV or xlsx, with a column named video</source>
        <translation>CSV, TSV o xlsx, con una columna llamada video</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>For example {person}_{view}* for ada_090_take2.mp4</source>
        <translation>Por ejemplo, {person}_{view}* para ada_090_take2.mp4</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>Fotogramas por segundo</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Import videos</source>
        <translation>Importar vídeos</translation>
    </message>
    <message>
        <source>Known data set</source>
        <translation>Conjunto de datos conocido</translation>
    </message>
    <message>
        <source>Label table</source>
        <translation>Tabla de etiquetas</translation>
    </message>
    <message>
        <source>Labels from a table</source>
        <translation>Etiquetas de una tabla</translation>
    </message>
    <message>
        <source>Labels from names</source>
        <translation>Etiquetas de los nombres</translation>
    </message>
    <message>
        <source>Labels that the videos will get</source>
        <translation>Etiquetas que recibirán los vídeos</translation>
    </message>
    <message>
        <source>Layout of a known data set</source>
        <translation>Estructura de un conjunto de datos conocido</translation>
    </message>
    <message>
        <source>Name pattern</source>
        <translation>Patrón de los nombres</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Recognise it</source>
        <translation>Reconocerlo</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.xlsx)</source>
        <translation>Tablas (*.csv *.tsv *.xlsx)</translation>
    </message>
    <message>
        <source>Then find the walks</source>
        <translation>Buscar después las caminatas</translation>
    </message>
    <message>
        <source>True frame rate</source>
        <translation>Fotogramas por segundo reales</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Vídeo</translation>
    </message>
</context>
<context>
    <name>amble::JobIndicator</name>
    <message>
        <source>%1, %2 left</source>
        <translation>%1, quedan %2</translation>
    </message>
    <message>
        <source>%1, paused</source>
        <translation>%1, en pausa</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Stop. What is finished is kept.</source>
        <translation>Detener. Lo terminado se conserva.</translation>
    </message>
</context>
<context>
    <name>amble::JobQueue</name>
    <message>
        <source>Stopped: %1. What was finished is kept.</source>
        <translation>Detenido: %1. Lo terminado se conserva.</translation>
    </message>
</context>
<context>
    <name>amble::LabelBar</name>
    <message>
        <source>A person&apos;s name goes to every walk of the track.</source>
        <translation>El nombre de una persona se aplica a todas las caminatas de la trayectoria.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Label with value %1</source>
        <translation>Etiquetar con el valor %1</translation>
    </message>
    <message>
        <source>Name the whole track</source>
        <translation>Nombrar toda la trayectoria</translation>
    </message>
    <message>
        <source>Select a walk first.</source>
        <translation>Seleccione antes una caminata.</translation>
    </message>
    <message>
        <source>Type a label</source>
        <translation>Escribir una etiqueta</translation>
    </message>
    <message>
        <source>Type a value and press Enter. An empty value removes the label.</source>
        <translation>Escriba un valor y pulse Intro. Un valor vacío quita la etiqueta.</translation>
    </message>
    <message>
        <source>Value (L)</source>
        <translation>Valor (L)</translation>
    </message>
    <message>
        <source>Value of the label</source>
        <translation>Valor de la etiqueta</translation>
    </message>
    <message>
        <source>Whole track</source>
        <translation>Toda la trayectoria</translation>
    </message>
</context>
<context>
    <name>amble::LiveViewer</name>
    <message>
        <source>The watched picture</source>
        <translation>La imagen observada</translation>
    </message>
</context>
<context>
    <name>amble::MainWindow</name>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (traducido por un modelo)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>About Amble</source>
        <translation>Acerca de Amble</translation>
    </message>
    <message>
        <source>All messages</source>
        <translation>Todos los mensajes</translation>
    </message>
    <message>
        <source>Amble recognises people by their walk.

It is free software under the GNU General Public License, version 3 or later, and comes with no warranty.</source>
        <translation>Amble reconoce a las personas por su forma de andar.

Es software libre bajo la Licencia Pública General de GNU, versión 3 o posterior, y no tiene garantía.

La traducción al español la hizo un modelo.</translation>
    </message>
    <message>
        <source>Both are installed. A project that was extracted before can choose them under Extraction, in Annotate.</source>
        <translation>Ambos están instalados. Un proyecto ya extraído puede elegirlos en Extracción, en Anotar.</translation>
    </message>
    <message>
        <source>Close the project</source>
        <translation>Cerrar el proyecto</translation>
    </message>
    <message>
        <source>Commands and keys…</source>
        <translation>Órdenes y teclas…</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Tema oscuro</translation>
    </message>
    <message>
        <source>Dismiss the error</source>
        <translation>Descartar el error</translation>
    </message>
    <message>
        <source>Download the detector and the mask network</source>
        <translation>Descargar el detector y la red de máscaras</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>Descargando</translation>
    </message>
    <message>
        <source>Export for another tool…</source>
        <translation>Exportar para otra herramienta…</translation>
    </message>
    <message>
        <source>Extract</source>
        <translation>Extraer</translation>
    </message>
    <message>
        <source>Extract the walks</source>
        <translation>Extraer las caminatas</translation>
    </message>
    <message>
        <source>Forget a person…</source>
        <translation>Olvidar a una persona…</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Import a model…</source>
        <translation>Importar un modelo…</translation>
    </message>
    <message>
        <source>Import boxes from another tool…</source>
        <translation>Importar cajas de otra herramienta…</translation>
    </message>
    <message>
        <source>Import videos…</source>
        <translation>Importar vídeos…</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Language of the system</source>
        <translation>Idioma del sistema</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>Tema claro</translation>
    </message>
    <message>
        <source>Making the demo</source>
        <translation>Creando la demostración</translation>
    </message>
    <message>
        <source>Name people in my videos…</source>
        <translation>Nombrar a las personas de mis vídeos…</translation>
    </message>
    <message>
        <source>Name the new project&apos;s folder</source>
        <translation>Nombre de la carpeta del nuevo proyecto</translation>
    </message>
    <message>
        <source>New project…</source>
        <translation>Nuevo proyecto…</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>Abrir un proyecto</translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation>Abrir un proyecto…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Redo:</source>
        <translation>Rehacer:</translation>
    </message>
    <message>
        <source>Stop importing or extracting</source>
        <translation>Detener la importación o la extracción</translation>
    </message>
    <message>
        <source>Stop it and close the project? Extraction and training can be resumed later.</source>
        <translation>¿Detenerlo y cerrar el proyecto? La extracción y el entrenamiento se pueden reanudar más tarde.</translation>
    </message>
    <message>
        <source>The language changes when Amble next starts.</source>
        <translation>El idioma cambiará la próxima vez que se inicie Amble.</translation>
    </message>
    <message>
        <source>Theme of the system</source>
        <translation>Tema del sistema</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>Probar la demostración</translation>
    </message>
    <message>
        <source>Undo:</source>
        <translation>Deshacer:</translation>
    </message>
    <message>
        <source>Work is running</source>
        <translation>Hay trabajo en curso</translation>
    </message>
</context>
<context>
    <name>amble::MapView</name>
    <message>
        <source>Hollow points are test walks. Click one to open it.</source>
        <translation>Los puntos huecos son caminatas de prueba. Pulse uno para abrirlo.</translation>
    </message>
    <message>
        <source>Map of the embeddings</source>
        <translation>Mapa de los vectores</translation>
    </message>
    <message>
        <source>Placing the walks…</source>
        <translation>Situando las caminatas…</translation>
    </message>
</context>
<context>
    <name>amble::MatchPanel</name>
    <message>
        <source>Click a person to see their best matches.</source>
        <translation>Pulse una persona para ver sus mejores coincidencias.</translation>
    </message>
    <message>
        <source>They have not walked for long enough.</source>
        <translation>No ha caminado lo suficiente.</translation>
    </message>
    <message>
        <source>Track %1</source>
        <translation>Trayectoria %1</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>puntuación %1</translation>
    </message>
</context>
<context>
    <name>amble::MatchStrip</name>
    <message>
        <source>A walk and its best matches</source>
        <translation>Una caminata y sus mejores coincidencias</translation>
    </message>
    <message>
        <source>Click a picture to open that frame in Annotate.</source>
        <translation>Pulse una imagen para abrir ese fotograma en Anotar.</translation>
    </message>
</context>
<context>
    <name>amble::MethodChoice</name>
    <message>
        <source>%1 of the project</source>
        <translation>%1 del proyecto</translation>
    </message>
    <message>
        <source>%1 of this video</source>
        <translation>%1 de este vídeo</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Flujo</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Máscara</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Proyecto</translation>
    </message>
    <message>
        <source>This video</source>
        <translation>Este vídeo</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>igual</translation>
    </message>
</context>
<context>
    <name>amble::Notices</name>
    <message>
        <source> And %1 more.</source>
        <translation> Y %1 más.</translation>
    </message>
    <message>
        <source>All messages</source>
        <translation>Todos los mensajes</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Mensajes</translation>
    </message>
    <message>
        <source>No messages yet.</source>
        <translation>Aún no hay mensajes.</translation>
    </message>
</context>
<context>
    <name>amble::PeoplePanel</name>
    <message>
        <source>A name takes a score of about %1.</source>
        <translation>Para dar un nombre hace falta una puntuación de %1, aproximadamente.</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Confianza</translation>
    </message>
    <message>
        <source>Enrol</source>
        <translation>Registrar</translation>
    </message>
    <message>
        <source>Enrolled people</source>
        <translation>Personas registradas</translation>
    </message>
    <message>
        <source>Forget…</source>
        <translation>Olvidar…</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galería</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Name to enrol them under</source>
        <translation>Nombre con el que registrarla</translation>
    </message>
    <message>
        <source>People seen</source>
        <translation>Personas vistas</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Select someone in the gallery first.</source>
        <translation>Seleccione primero a alguien en la galería.</translation>
    </message>
    <message>
        <source>Share of strangers that may be named</source>
        <translation>Proporción de desconocidos que pueden recibir un nombre</translation>
    </message>
    <message>
        <source>State of the gallery</source>
        <translation>Estado de la galería</translation>
    </message>
    <message>
        <source>Strangers named, at most</source>
        <translation>Desconocidos nombrados, máx.</translation>
    </message>
    <message>
        <source>Their name (N)</source>
        <translation>Su nombre (N)</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Trayectoria</translation>
    </message>
    <message>
        <source>Type a name to enrol</source>
        <translation>Escribir un nombre para registrar</translation>
    </message>
    <message>
        <source>Walks</source>
        <translation>Caminatas</translation>
    </message>
    <message>
        <source>Walks…</source>
        <translation>Caminatas…</translation>
    </message>
</context>
<context>
    <name>amble::Plot</name>
    <message>
        <source>False accept rate</source>
        <translation>Tasa de falsa aceptación</translation>
    </message>
    <message>
        <source>Number of guesses (rank)</source>
        <translation>Número de intentos (rango)</translation>
    </message>
    <message>
        <source>Plot of %1 against %2</source>
        <translation>Gráfico de %1 frente a %2</translation>
    </message>
    <message>
        <source>Rank-1, with 95% interval</source>
        <translation>Rango 1, con intervalo del 95 %</translation>
    </message>
    <message>
        <source>True accept rate</source>
        <translation>Tasa de aceptación correcta</translation>
    </message>
    <message>
        <source>Walks named rightly</source>
        <translation>Caminatas bien identificadas</translation>
    </message>
</context>
<context>
    <name>amble::ProbeBrowser</name>
    <message>
        <source>%1 predicted as %2</source>
        <translation>%1 predicho como %2</translation>
    </message>
    <message>
        <source>All walks</source>
        <translation>Todas las caminatas</translation>
    </message>
    <message>
        <source>Guess %1: %2</source>
        <translation>Intento %1: %2</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>No mistakes. Test walks</source>
        <translation>Sin errores. Caminatas de prueba</translation>
    </message>
    <message>
        <source>No walks here. Click a coloured cell.</source>
        <translation>Aquí no hay caminatas. Pulse una celda de color.</translation>
    </message>
    <message>
        <source>Test walks</source>
        <translation>Caminatas de prueba</translation>
    </message>
    <message>
        <source>True: %1</source>
        <translation>Real: %1</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>nadie</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>puntuación %1</translation>
    </message>
</context>
<context>
    <name>amble::ProtocolView</name>
    <message>
        <source>Copy as CSV</source>
        <translation>Copiar como CSV</translation>
    </message>
    <message>
        <source>Copy as LaTeX</source>
        <translation>Copiar como LaTeX</translation>
    </message>
    <message>
        <source>Each probe is matched to one other view at a time. Published figures are others&apos; results, and were not measured here.</source>
        <translation>Cada consulta se compara con una sola de las otras vistas cada vez. Las cifras publicadas son resultados de otros y no se midieron aquí.</translation>
    </message>
    <message>
        <source>Rank-1 by condition and probe view</source>
        <translation>Rango 1 por condición y vista de consulta</translation>
    </message>
</context>
<context>
    <name>amble::RegionInspector</name>
    <message>
        <source>Compare with</source>
        <translation>Comparar con</translation>
    </message>
    <message>
        <source>Compare with other settings</source>
        <translation>Comparar con otros ajustes</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>Flow method to compare with</source>
        <translation>Método de flujo con el que comparar</translation>
    </message>
    <message>
        <source>Margin to compare with</source>
        <translation>Margen con el que comparar</translation>
    </message>
    <message>
        <source>Recipe whose input is shown</source>
        <translation>Receta cuya entrada se muestra</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Ejecución %1</translation>
    </message>
    <message>
        <source>Select a person to see their regions.</source>
        <translation>Seleccione a una persona para ver sus regiones.</translation>
    </message>
    <message>
        <source>This track has no walk. Press I where one starts.</source>
        <translation>Esta trayectoria no tiene caminata. Pulse I donde empiece una.</translation>
    </message>
    <message>
        <source>What the network sees</source>
        <translation>Lo que ve la red</translation>
    </message>
    <message>
        <source>margin </source>
        <translation>margen </translation>
    </message>
</context>
<context>
    <name>amble::ReviewQueue</name>
    <message numerus="yes">
        <source>%n to look at, worst first.</source>
        <translation>
            <numerusform>%n por revisar.</numerusform>
            <numerusform>%n por revisar, de peor a mejor.</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking the labels…</source>
        <translation>Comprobando las etiquetas…</translation>
    </message>
    <message>
        <source>Checking the walks…</source>
        <translation>Comprobando las caminatas…</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>Conflicto</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detalle</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicado</translation>
    </message>
    <message>
        <source>Exclude the walk</source>
        <translation>Excluir la caminata</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Fotograma</translation>
    </message>
    <message>
        <source>Likely identity swap</source>
        <translation>Probable cambio de identidad</translation>
    </message>
    <message>
        <source>Likely wrong label</source>
        <translation>Probable etiqueta errónea</translation>
    </message>
    <message>
        <source>Mark as fine</source>
        <translation>Dar por buena</translation>
    </message>
    <message>
        <source>Nothing needs a look. Go on to Train.</source>
        <translation>No hay nada que revisar. Continúe en Entrenar.</translation>
    </message>
    <message>
        <source>Open in Annotate</source>
        <translation>Abrir en Anotar</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problema</translation>
    </message>
    <message>
        <source>Review queue</source>
        <translation>Cola de revisión</translation>
    </message>
    <message>
        <source>Short walk</source>
        <translation>Caminata breve</translation>
    </message>
    <message>
        <source>The box jumps</source>
        <translation>La caja salta</translation>
    </message>
    <message>
        <source>Too poor to name</source>
        <translation>Demasiado deficiente para nombrarla</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Trayectoria</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Vídeo</translation>
    </message>
    <message>
        <source>Weak detections</source>
        <translation>Detecciones débiles</translation>
    </message>
</context>
<context>
    <name>amble::RunList</name>
    <message>
        <source>Finished</source>
        <translation>Terminada</translation>
    </message>
    <message>
        <source>Finished, mAP %1</source>
        <translation>Terminada, mAP %1</translation>
    </message>
    <message>
        <source>Predicts</source>
        <translation>Predice</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Receta</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecución</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Ejecuciones</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Detenida</translation>
    </message>
    <message>
        <source>Tested on</source>
        <translation>Probada con</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entrenando</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En espera</translation>
    </message>
</context>
<context>
    <name>amble::RunSetup</name>
    <message>
        <source> It needs %1; see `amble models`.</source>
        <translation> Necesita %1; consulte `amble models`.</translation>
    </message>
    <message>
        <source>%1 epochs, of about %2 steps in all.</source>
        <translation>%1 épocas, con unos %2 pasos en total.</translation>
    </message>
    <message>
        <source>%1 steps, as Least steps asks, which is more than Epochs alone would give.</source>
        <translation>%1 pasos, como pide Pasos mínimos, más de los que daría solo Épocas.</translation>
    </message>
    <message>
        <source>A run is training. The next one uses the data as it is when its turn comes.</source>
        <translation>Hay una ejecución en curso. La siguiente usará los datos tal como estén cuando le toque.</translation>
    </message>
    <message>
        <source>About %1, once the regions are computed.</source>
        <translation>Unos %1, una vez calculadas las regiones.</translation>
    </message>
    <message>
        <source>Add to the queue</source>
        <translation>Añadir a la cola</translation>
    </message>
    <message>
        <source>After the recipe</source>
        <translation>Como la receta</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>Comparar…</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Dispositivo</translation>
    </message>
    <message>
        <source>Estimated time</source>
        <translation>Tiempo estimado</translation>
    </message>
    <message>
        <source>Estimating the time…</source>
        <translation>Estimando el tiempo…</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>De un archivo…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Name of the run</source>
        <translation>Nombre de la ejecución</translation>
    </message>
    <message>
        <source>Open a recipe</source>
        <translation>Abrir una receta</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Receta</translation>
    </message>
    <message>
        <source>Recipes (*.toml)</source>
        <translation>Recetas (*.toml)</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecución</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Start training</source>
        <translation>Empezar a entrenar</translation>
    </message>
    <message>
        <source>Train on everything, with no score</source>
        <translation>Entrenar con todo, sin puntuación</translation>
    </message>
</context>
<context>
    <name>amble::ScoreTabs</name>
    <message>
        <source>By class</source>
        <translation>Por clase</translation>
    </message>
    <message>
        <source>By label</source>
        <translation>Por etiqueta</translation>
    </message>
    <message>
        <source>Click a cell for its walks. The wheel zooms.</source>
        <translation>Pulse una celda para ver sus caminatas. La rueda amplía.</translation>
    </message>
    <message>
        <source>Compare runs</source>
        <translation>Comparar ejecuciones</translation>
    </message>
    <message>
        <source>Comparison of runs</source>
        <translation>Comparación de ejecuciones</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>Confusión</translation>
    </message>
    <message>
        <source>Label to score by</source>
        <translation>Etiqueta por la que desglosar</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Normalised</source>
        <translation>Normalizada</translation>
    </message>
    <message>
        <source>Only names with mistakes</source>
        <translation>Solo nombres con errores</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protocolo</translation>
    </message>
    <message>
        <source>ROC</source>
        <translation>ROC</translation>
    </message>
    <message>
        <source>Ranks (CMC)</source>
        <translation>Rangos (CMC)</translation>
    </message>
    <message>
        <source>Scores by class</source>
        <translation>Resultados por clase</translation>
    </message>
    <message>
        <source>Scores by label</source>
        <translation>Resultados por etiqueta</translation>
    </message>
    <message>
        <source>Show shares of each row</source>
        <translation>Mostrar proporciones de cada fila</translation>
    </message>
    <message>
        <source>Studies</source>
        <translation>Estudios</translation>
    </message>
    <message>
        <source>Studies of classifiers and features</source>
        <translation>Estudios de clasificadores y características</translation>
    </message>
    <message>
        <source>Views of the scores</source>
        <translation>Vistas de los resultados</translation>
    </message>
</context>
<context>
    <name>amble::SettingsForm</name>
    <message>
        <source>From %1 to %2</source>
        <translation>De %1 a %2</translation>
    </message>
</context>
<context>
    <name>amble::SignalsView</name>
    <message>
        <source>Mask quality</source>
        <translation>Calidad de máscara</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Puntuación: %1</translation>
    </message>
    <message>
        <source>Scores show once someone is enrolled, for walks of over a second.</source>
        <translation>Hay puntuaciones si hay alguien registrado y la caminata pasa de un segundo.</translation>
    </message>
    <message>
        <source>Signals of the selected walk</source>
        <translation>Señales de la caminata seleccionada</translation>
    </message>
    <message>
        <source>Step phase</source>
        <translation>Fase del paso</translation>
    </message>
    <message>
        <source>The selected walk, from its first frame to its last. Click to go to a frame. The score is against the best match among the enrolled people, and the dashed line is what a name takes.</source>
        <translation>La caminata seleccionada, del primer fotograma al último. Haga clic para ir a un fotograma. La puntuación es frente a la mejor coincidencia entre las personas registradas, y la línea discontinua es lo que exige un nombre.</translation>
    </message>
</context>
<context>
    <name>amble::SplitEditor</name>
    <message>
        <source>%1 walks to train on, %2 to test on</source>
        <translation>%1 caminatas para entrenar, %2 para probar</translation>
    </message>
    <message>
        <source>Count by</source>
        <translation>Contar por</translation>
    </message>
    <message>
        <source>Counts of walks</source>
        <translation>Recuentos de caminatas</translation>
    </message>
    <message>
        <source>Double-click a count to see its walks.</source>
        <translation>Pulse dos veces un recuento para ver sus caminatas.</translation>
    </message>
    <message>
        <source>Label to count by</source>
        <translation>Etiqueta por la que contar</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Falta</translation>
    </message>
    <message>
        <source>Problems of the split</source>
        <translation>Problemas de la partición</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Entrenar</translation>
    </message>
    <message>
        <source>Walks of one video share clothes and background, so an honest split keeps them on one side. When the label to predict is not the person, it keeps each person on one side too.</source>
        <translation>Las caminatas de un vídeo comparten ropa y fondo, así que una partición honesta las deja en el mismo lado. Si la etiqueta que se predice no es la persona, también deja a cada persona en un solo lado.</translation>
    </message>
    <message>
        <source>⚠ from testing</source>
        <translation>⚠ en la prueba</translation>
    </message>
    <message>
        <source>⚠ from training</source>
        <translation>⚠ en el entrenamiento</translation>
    </message>
</context>
<context>
    <name>amble::SplitForm</name>
    <message>
        <source>30%, at random</source>
        <translation>30 %, al azar</translation>
    </message>
    <message>
        <source>A condition on labels, such as view=0,180 &amp; person=075..124</source>
        <translation>Una condición sobre etiquetas, como view=0,180 &amp; person=075..124</translation>
    </message>
    <message>
        <source>All the rest</source>
        <translation>Todo lo demás</translation>
    </message>
    <message>
        <source>Label to predict</source>
        <translation>Etiqueta que predecir</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Predecir</translation>
    </message>
    <message>
        <source>Single walks (leaks)</source>
        <translation>Caminatas sueltas (con fugas)</translation>
    </message>
    <message>
        <source>Single windows (leaks more)</source>
        <translation>Ventanas sueltas (más fugas)</translation>
    </message>
    <message>
        <source>Split by</source>
        <translation>Partir por</translation>
    </message>
    <message>
        <source>Test on</source>
        <translation>Probar con</translation>
    </message>
    <message>
        <source>Train on</source>
        <translation>Entrenar con</translation>
    </message>
    <message>
        <source>Walks to test on</source>
        <translation>Caminatas con las que probar</translation>
    </message>
    <message>
        <source>Walks to train on</source>
        <translation>Caminatas con las que entrenar</translation>
    </message>
    <message>
        <source>What stays on one side</source>
        <translation>Qué queda en un mismo lado</translation>
    </message>
    <message>
        <source>Whole videos (honest)</source>
        <translation>Vídeos enteros (honesta)</translation>
    </message>
</context>
<context>
    <name>amble::SuggestionList</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>(someone new)</source>
        <translation>(alguien nuevo)</translation>
    </message>
    <message>
        <source>A accepts the name, and L types another.</source>
        <translation>A acepta el nombre y L permite escribir otro.</translation>
    </message>
    <message>
        <source>Accept the name</source>
        <translation>Aceptar el nombre</translation>
    </message>
    <message>
        <source>Comparing the walks…</source>
        <translation>Comparando las caminatas…</translation>
    </message>
    <message>
        <source>Group again</source>
        <translation>Reagrupar</translation>
    </message>
    <message>
        <source>Groups of unlabelled walks</source>
        <translation>Grupos de caminatas sin etiquetar</translation>
    </message>
    <message>
        <source>Labelled %1</source>
        <translation>Etiquetada como %1</translation>
    </message>
    <message>
        <source>Leave out the last walk</source>
        <translation>Dejar fuera la última caminata</translation>
    </message>
    <message>
        <source>No group is left.</source>
        <translation>No queda ningún grupo.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Seems to be</source>
        <translation>Parece ser</translation>
    </message>
    <message>
        <source>Videos</source>
        <translation>Vídeos</translation>
    </message>
    <message>
        <source>Walks</source>
        <translation>Caminatas</translation>
    </message>
</context>
<context>
    <name>amble::Timeline</name>
    <message>
        <source>Click or drag to seek. The wheel zooms; with Shift it scrolls in time, and with Ctrl through the lanes.</source>
        <translation>Haga clic o arrastre para desplazarse. La rueda amplía; con Mayús recorre el tiempo, y con Ctrl, los carriles.</translation>
    </message>
    <message>
        <source>Lanes of the timeline</source>
        <translation>Carriles de la línea de tiempo</translation>
    </message>
    <message>
        <source>No tracks yet. Extract this video, or press N to draw a box.</source>
        <translation>Aún no hay trayectorias. Extraiga este vídeo o pulse N para dibujar una caja.</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
</context>
<context>
    <name>amble::TrackActions</name>
    <message>
        <source>Cancel, or select nothing</source>
        <translation>Cancelar, o no seleccionar nada</translation>
    </message>
    <message>
        <source>Delete the track</source>
        <translation>Eliminar la trayectoria</translation>
    </message>
    <message>
        <source>Draw a box</source>
        <translation>Dibujar una caja</translation>
    </message>
    <message>
        <source>End the walk here</source>
        <translation>Terminar aquí la caminata</translation>
    </message>
    <message>
        <source>Exclude or include the walk</source>
        <translation>Excluir o incluir la caminata</translation>
    </message>
    <message>
        <source>Follow the box forward</source>
        <translation>Seguir la caja hacia delante</translation>
    </message>
    <message numerus="yes">
        <source>Followed for %n frame(s). Correct the box if needed, and press G to go on.</source>
        <translation>
            <numerusform>Seguida durante %n fotograma. Corrija la caja si hace falta y pulse G para continuar.</numerusform>
            <numerusform>Seguida durante %n fotogramas. Corrija la caja si hace falta y pulse G para continuar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Following… Esc cancels.</source>
        <translation>Siguiendo… Esc cancela.</translation>
    </message>
    <message>
        <source>Hide or show the track</source>
        <translation>Ocultar o mostrar la trayectoria</translation>
    </message>
    <message>
        <source>Interpolate between keyframes</source>
        <translation>Interpolar entre fotogramas clave</translation>
    </message>
    <message>
        <source>Lock or unlock the track</source>
        <translation>Bloquear o desbloquear la trayectoria</translation>
    </message>
    <message>
        <source>Make the box narrower</source>
        <translation>Estrechar la caja</translation>
    </message>
    <message>
        <source>Make the box shorter</source>
        <translation>Acortar la caja</translation>
    </message>
    <message>
        <source>Make the box taller</source>
        <translation>Alargar la caja</translation>
    </message>
    <message>
        <source>Make the box wider</source>
        <translation>Ensanchar la caja</translation>
    </message>
    <message>
        <source>Merge two tracks</source>
        <translation>Unir dos trayectorias</translation>
    </message>
    <message>
        <source>Move the box down</source>
        <translation>Bajar la caja</translation>
    </message>
    <message>
        <source>Move the box left</source>
        <translation>Mover la caja a la izquierda</translation>
    </message>
    <message>
        <source>Move the box right</source>
        <translation>Mover la caja a la derecha</translation>
    </message>
    <message>
        <source>Move the box up</source>
        <translation>Subir la caja</translation>
    </message>
    <message>
        <source>Next keyframe</source>
        <translation>Fotograma clave siguiente</translation>
    </message>
    <message>
        <source>Occluded from here, or no longer</source>
        <translation>Ocluida desde aquí, o ya no</translation>
    </message>
    <message>
        <source>Previous keyframe</source>
        <translation>Fotograma clave anterior</translation>
    </message>
    <message>
        <source>Remove the keyframe</source>
        <translation>Quitar el fotograma clave</translation>
    </message>
    <message>
        <source>Select a track first: click its box, or press T.</source>
        <translation>Seleccione antes una trayectoria: pulse su caja o la tecla T.</translation>
    </message>
    <message>
        <source>Select the next track</source>
        <translation>Seleccionar la trayectoria siguiente</translation>
    </message>
    <message>
        <source>Select the previous track</source>
        <translation>Seleccionar la trayectoria anterior</translation>
    </message>
    <message>
        <source>Select the track to join to #%1, and press M again. Esc cancels.</source>
        <translation>Seleccione la trayectoria que unir a la n.º %1 y pulse M otra vez. Esc cancela.</translation>
    </message>
    <message>
        <source>Set a keyframe</source>
        <translation>Fijar un fotograma clave</translation>
    </message>
    <message>
        <source>Split the track here</source>
        <translation>Dividir aquí la trayectoria</translation>
    </message>
    <message>
        <source>Start the walk here</source>
        <translation>Empezar aquí la caminata</translation>
    </message>
    <message>
        <source>Swap two tracks</source>
        <translation>Intercambiar dos trayectorias</translation>
    </message>
    <message>
        <source>Swap with the nearest track from here</source>
        <translation>Intercambiar desde aquí con la trayectoria más cercana</translation>
    </message>
    <message>
        <source>Swapped #%1 and #%2 from frame %3 on.</source>
        <translation>Se intercambiaron la n.º %1 y la n.º %2 desde el fotograma %3.</translation>
    </message>
</context>
<context>
    <name>amble::TrackList</name>
    <message>
        <source>Frames</source>
        <translation>Fotogramas</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Bloquear</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Trayectoria</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Trayectorias</translation>
    </message>
</context>
<context>
    <name>amble::TrainPage</name>
    <message>
        <source>Accuracy</source>
        <translation>Exactitud</translation>
    </message>
    <message>
        <source>Export the loss…</source>
        <translation>Exportar la pérdida…</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Tasa de aprendizaje</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Pérdida</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Resume the run</source>
        <translation>Reanudar la ejecución</translation>
    </message>
    <message>
        <source>See its scores</source>
        <translation>Ver sus resultados</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Start a run</source>
        <translation>Iniciar una ejecución</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Take out of the queue</source>
        <translation>Sacar de la cola</translation>
    </message>
    <message>
        <source>Tick runs to overlay them. Validation ends where its walks join the training.</source>
        <translation>Marque ejecuciones para superponerlas. La validación acaba cuando sus caminatas pasan al entrenamiento.</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Tiempo restante</translation>
    </message>
    <message>
        <source>epoch %1</source>
        <translation>época %1</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>validación</translation>
    </message>
    <message>
        <source>validation %1</source>
        <translation>validación %1</translation>
    </message>
    <message>
        <source>windows a second</source>
        <translation>ventanas/s</translation>
    </message>
</context>
<context>
    <name>amble::VideoList</name>
    <message>
        <source>Find a video</source>
        <translation>Buscar un vídeo</translation>
    </message>
    <message>
        <source>Next video</source>
        <translation>Vídeo siguiente</translation>
    </message>
    <message>
        <source>Previous video</source>
        <translation>Vídeo anterior</translation>
    </message>
    <message>
        <source>Remove %1 with its tracks and labels? This cannot be undone. The file itself stays.</source>
        <translation>¿Quitar %1 con sus trayectorias y etiquetas? No se puede deshacer. El archivo se conserva.</translation>
    </message>
    <message>
        <source>Remove the video</source>
        <translation>Quitar el vídeo</translation>
    </message>
    <message>
        <source>Remove the video from the project…</source>
        <translation>Quitar el vídeo del proyecto…</translation>
    </message>
    <message>
        <source>Removed %1.</source>
        <translation>Se quitó %1.</translation>
    </message>
    <message>
        <source>Removing</source>
        <translation>Quitando</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Vídeo</translation>
    </message>
    <message>
        <source>Videos</source>
        <translation>Vídeos</translation>
    </message>
    <message>
        <source>Walks</source>
        <translation>Caminatas</translation>
    </message>
</context>
<context>
    <name>amble::Viewer</name>
    <message>
        <source>Drag a box around the person. Esc cancels.</source>
        <translation>Arrastre una caja alrededor de la persona. Esc cancela.</translation>
    </message>
    <message>
        <source>Draw a box</source>
        <translation>Dibujar una caja</translation>
    </message>
    <message>
        <source>Flow here: %1, %2 pixels a frame</source>
        <translation>Flujo aquí: %1, %2 píxeles por fotograma</translation>
    </message>
    <message>
        <source>Move a box</source>
        <translation>Mover una caja</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Abriendo…</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Vídeo</translation>
    </message>
</context>
<context>
    <name>amble::WalkBrowser</name>
    <message numerus="yes">
        <source>%1 of %n walk(s)</source>
        <translation>
            <numerusform>%1 de %n caminata</numerusform>
            <numerusform>%1 de %n caminatas</numerusform>
        </translation>
    </message>
    <message>
        <source>, %1 selected</source>
        <translation>, selección: %1</translation>
    </message>
    <message>
        <source>Exclude or include</source>
        <translation>Excluir o incluir</translation>
    </message>
    <message>
        <source>Filter the walks</source>
        <translation>Filtrar las caminatas</translation>
    </message>
    <message>
        <source>Filter: any text, or person=007 &amp; view=90, or person= for the unlabelled</source>
        <translation>Filtro: cualquier texto, person=007 &amp; view=90, o person= para las no etiquetadas</translation>
    </message>
    <message>
        <source>Finish the condition: label=value</source>
        <translation>Complete la condición: etiqueta=valor</translation>
    </message>
    <message>
        <source>Number of walks</source>
        <translation>Número de caminatas</translation>
    </message>
    <message>
        <source>Show the table</source>
        <translation>Mostrar la tabla</translation>
    </message>
    <message>
        <source>Show thumbnails</source>
        <translation>Mostrar miniaturas</translation>
    </message>
    <message>
        <source>Walks</source>
        <translation>Caminatas</translation>
    </message>
</context>
<context>
    <name>amble::WalkGrid</name>
    <message>
        <source>(no person)</source>
        <translation>(sin persona)</translation>
    </message>
    <message>
        <source>Walks as thumbnails</source>
        <translation>Caminatas en miniatura</translation>
    </message>
</context>
<context>
    <name>amble::WalkModel</name>
    <message>
        <source>Excluded</source>
        <translation>Excluida</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>Primer fotograma</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Vídeo</translation>
    </message>
</context>
<context>
    <name>amble::WalkPanel</name>
    <message>
        <source>%1×%2 at %3 frames/s</source>
        <translation>%1×%2 a %3 fotogramas/s</translation>
    </message>
    <message>
        <source>%1×%2 at %3 frames/s. That rate is assumed; import again to set it.</source>
        <translation>%1×%2 a %3 fotogramas/s. Esa frecuencia es supuesta; importe de nuevo para fijarla.</translation>
    </message>
    <message>
        <source>A solid box was detected, a dashed one is carried, a hatched one is occluded, and ◆ marks your keyframe.</source>
        <translation>Un recuadro continuo fue detectado, uno discontinuo es arrastrado, uno rayado está ocluido, y ◆ marca su fotograma clave.</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Cajas</translation>
    </message>
    <message>
        <source>Click a box, or press T.</source>
        <translation>Pulse una caja o la tecla T.</translation>
    </message>
    <message>
        <source>Excluded walk of track #%1</source>
        <translation>Caminata excluida de la trayectoria n.º %1</translation>
    </message>
    <message>
        <source>Flow as arrows</source>
        <translation>Flujo con flechas</translation>
    </message>
    <message>
        <source>Flow in colour</source>
        <translation>Flujo en color</translation>
    </message>
    <message>
        <source>Flow of the whole frame</source>
        <translation>Flujo de todo el fotograma</translation>
    </message>
    <message>
        <source>Frames %1 to %2, %3 s</source>
        <translation>Fotogramas %1 a %2, %3 s</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Ganancia</translation>
    </message>
    <message>
        <source>Gain of the flow&apos;s colours</source>
        <translation>Ganancia de los colores del flujo</translation>
    </message>
    <message>
        <source>It has no walk. Press I where one starts.</source>
        <translation>No tiene caminata. Pulse I donde empiece una.</translation>
    </message>
    <message>
        <source>No labels</source>
        <translation>Sin etiquetas</translation>
    </message>
    <message>
        <source>Nothing selected</source>
        <translation>Nada seleccionado</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacidad</translation>
    </message>
    <message>
        <source>Opacity of the flow</source>
        <translation>Opacidad del flujo</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>Quality %1</source>
        <translation>Calidad %1</translation>
    </message>
    <message>
        <source>Quality of the walk</source>
        <translation>Calidad de la caminata</translation>
    </message>
    <message>
        <source>Show or hide: %1</source>
        <translation>Mostrar u ocultar: %1</translation>
    </message>
    <message>
        <source>Show the next kind of silhouettes</source>
        <translation>Mostrar el siguiente tipo de siluetas</translation>
    </message>
    <message>
        <source>Silhouettes</source>
        <translation>Siluetas</translation>
    </message>
    <message>
        <source>Silhouettes (U)</source>
        <translation>Siluetas (U)</translation>
    </message>
    <message>
        <source>Too poor to name: %1.</source>
        <translation>Demasiado deficiente para nombrarla: %1.</translation>
    </message>
    <message>
        <source>Track #%1</source>
        <translation>Trayectoria n.º %1</translation>
    </message>
    <message>
        <source>Walk of track #%1</source>
        <translation>Caminata de la trayectoria n.º %1</translation>
    </message>
    <message>
        <source>Why the walk is poor</source>
        <translation>Por qué la caminata es deficiente</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguna</translation>
    </message>
</context>
<context>
    <name>amble::WelcomePage</name>
    <message>
        <source>Amble</source>
        <translation>Amble</translation>
    </message>
    <message>
        <source>Or drop videos or a project folder here. The demo renders synthetic walkers and trains on them, in about a minute.</source>
        <translation>O suelte aquí vídeos o la carpeta de un proyecto. La demostración genera caminantes sintéticos y entrena con ellos en un minuto, más o menos.</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Proyectos recientes</translation>
    </message>
    <message>
        <source>Recognise people by their walk. Your videos never leave this computer.</source>
        <translation>Reconozca a las personas por su forma de andar. Sus vídeos nunca salen de este equipo.</translation>
    </message>
</context>
<context>
    <name>amble::WhyView</name>
    <message>
        <source>Chest</source>
        <translation>Pecho</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Pies</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>Fotograma %1</translation>
    </message>
    <message>
        <source>Frames %1 to %2</source>
        <translation>Fotogramas %1 a %2</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Cabeza</translation>
    </message>
    <message>
        <source>Hips</source>
        <translation>Caderas</translation>
    </message>
    <message>
        <source>Knees</source>
        <translation>Rodillas</translation>
    </message>
    <message>
        <source>Thighs</source>
        <translation>Muslos</translation>
    </message>
    <message>
        <source>Waist</source>
        <translation>Cintura</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Cuándo</translation>
    </message>
    <message>
        <source>Where it is like %1</source>
        <translation>En qué se parece a %1</translation>
    </message>
    <message>
        <source>Why this match</source>
        <translation>Por qué coincide</translation>
    </message>
    <message>
        <source>for a name</source>
        <translation>para un nombre</translation>
    </message>
</context>
<context>
    <name>amble::Workbench</name>
    <message>
        <source>Annotate</source>
        <translation>Anotar</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>Evaluar</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>Ir a %1</translation>
    </message>
    <message>
        <source>Identify</source>
        <translation>Identificar</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Entrenar</translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation>Espacios de trabajo</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source> on track {}</source>
        <translation> en la trayectoria {}</translation>
    </message>
    <message>
        <source>&apos;#{}&apos; for {}</source>
        <translation>&apos;#{}&apos; para {}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is no setting. Write TABLE.NAME, such as training.epochs; the tables are: {}.</source>
        <translation>«{}» no es un ajuste. Escriba TABLA.NOMBRE, como training.epochs; las tablas son: {}.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a condition. Write one as label=value, such as scenario=d3.</source>
        <translation>«{}» no es una condición. Escríbala como etiqueta=valor, por ejemplo scenario=d3.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a setting with values, such as windows.length=15,25,30.</source>
        <translation>«{}» no es un ajuste con valores, como windows.length=15,25,30.</translation>
    </message>
    <message>
        <source>(not scored)</source>
        <translation>(sin puntuar)</translation>
    </message>
    <message>
        <source>, and so are {} without a usable frame</source>
        <translation>, igual que {} sin fotogramas utilizables</translation>
    </message>
    <message>
        <source>, or </source>
        <translation>, o </translation>
    </message>
    <message>
        <source>--distributed is for a command that torchrun, mpirun or srun has started.</source>
        <translation>--distributed es para una orden iniciada por torchrun, mpirun o srun.</translation>
    </message>
    <message>
        <source>: every other walk shares a {} with the test side</source>
        <translation>: todas las demás caminatas comparten {} con el conjunto de prueba</translation>
    </message>
    <message>
        <source>A Siamese CNN on energy images, trained with a contrastive loss.</source>
        <translation>Una CNN siamesa sobre imágenes de energía, entrenada con pérdida contrastiva.</translation>
    </message>
    <message>
        <source>A batch of {} is too small for {} parts or processes. Set training.batch to {} or more.</source>
        <translation>Un lote de {} es demasiado pequeño para {} partes o procesos. Ponga training.batch a {} o más.</translation>
    </message>
    <message>
        <source>A comparison needs a test side.</source>
        <translation>Una comparación necesita un lado de prueba.</translation>
    </message>
    <message>
        <source>A label needs a name.</source>
        <translation>Una etiqueta necesita un nombre.</translation>
    </message>
    <message>
        <source>A run needs a name.</source>
        <translation>Una ejecución necesita un nombre.</translation>
    </message>
    <message>
        <source>A small CNN that classifies energy images; its features are matched to the nearest neighbour.</source>
        <translation>Una CNN pequeña que clasifica imágenes de energía; sus características se cotejan con el vecino más cercano.</translation>
    </message>
    <message>
        <source>A small detector, trained on the project&apos;s own boxes. The project can then extract with it.</source>
        <translation>Un detector pequeño, entrenado con las cajas del proyecto. Después el proyecto puede extraer con él.</translation>
    </message>
    <message>
        <source>A walk is biometric data. Enrol people only with their consent, and forget them when they withdraw it.</source>
        <translation>Una caminata es un dato biométrico. Registre a las personas solo con su consentimiento, y olvídelas cuando lo retiren.</translation>
    </message>
    <message>
        <source>Accuracy by window</source>
        <translation>Exactitud por ventana</translation>
    </message>
    <message>
        <source>An enrolled person needs a name.</source>
        <translation>Una persona registrada necesita un nombre.</translation>
    </message>
    <message>
        <source>An ensemble of three of the default&apos;s networks. For thousands of walks or more.</source>
        <translation>Un conjunto de tres redes como la predeterminada. Para miles de caminatas o más.</translation>
    </message>
    <message>
        <source>Another process of this job has ended. What was finished is kept.</source>
        <translation>Otro proceso de este trabajo ha terminado. Lo terminado se conserva.</translation>
    </message>
    <message>
        <source>Ant colony selection tells normal, bag and coat on CASIA-B at three views, by frame; honestly, of people not trained on.</source>
        <translation>La selección por colonia de hormigas distingue marcha normal, con bolso y con abrigo en CASIA-B desde tres vistas, por fotograma; sin fugas, en personas no usadas al entrenar.</translation>
    </message>
    <message>
        <source>Archives are unpacked into the project, and their files get their labels then.</source>
        <translation>Los archivos comprimidos se extraen en el proyecto, y su contenido recibe entonces sus etiquetas.</translation>
    </message>
    <message>
        <source>Area under ROC</source>
        <translation>Área bajo la ROC</translation>
    </message>
    <message>
        <source>Asked for (kept)</source>
        <translation>Pedidas (conservadas)</translation>
    </message>
    <message>
        <source>Assumed {} frames/s for {} folder(s) of frames. If that is wrong, import them again with the true rate (--fps).</source>
        <translation>Se supusieron {} fotogramas/s para {} carpeta(s) de fotogramas. Si no es así, impórtelas de nuevo con la frecuencia real (--fps).</translation>
    </message>
    <message>
        <source>Average precision</source>
        <translation>Precisión media</translation>
    </message>
    <message>
        <source>Both the probes and the gallery need the label &apos;{}&apos;.</source>
        <translation>Tanto las consultas como la galería necesitan la etiqueta «{}».</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Cajas</translation>
    </message>
    <message>
        <source>Boxes from</source>
        <translation>Origen de las cajas</translation>
    </message>
    <message>
        <source>By walk</source>
        <translation>Por caminata</translation>
    </message>
    <message>
        <source>By window</source>
        <translation>Por ventana</translation>
    </message>
    <message>
        <source>By {:.0f}% of the body&apos;s height</source>
        <translation>En un {:.0f} % de la altura del cuerpo</translation>
    </message>
    <message>
        <source>C3D on graph-cut silhouettes with a Siamese head, matched to the nearest neighbour.</source>
        <translation>C3D sobre siluetas de corte de grafos con cabeza siamesa, cotejadas con el vecino más cercano.</translation>
    </message>
    <message>
        <source>C3D with a Siamese head and four baselines match CASIA-B&apos;s normal walks between neighbouring views. The paper trains on the gallery; honestly, on other people.</source>
        <translation>C3D con cabeza siamesa y cuatro referencias emparejan las caminatas normales de CASIA-B entre vistas vecinas. El artículo entrena con la galería; sin fugas, con otras personas.</translation>
    </message>
    <message>
        <source>C3D with a Siamese head at an eighth of its width, on small silhouettes, trained with Muon. For a CPU.</source>
        <translation>C3D con cabeza siamesa, con un octavo de su anchura, sobre siluetas pequeñas y entrenada con Muon. Para CPU.</translation>
    </message>
    <message>
        <source>Cannot get {}: {}.</source>
        <translation>No se puede obtener {}: {}.</translation>
    </message>
    <message>
        <source>Cannot read {}: {}.</source>
        <translation>No se puede leer {}: {}.</translation>
    </message>
    <message>
        <source>Cannot unpack {}: {}.</source>
        <translation>No se puede extraer {}: {}.</translation>
    </message>
    <message>
        <source>Cannot use {}: {}.</source>
        <translation>No se puede usar {}: {}.</translation>
    </message>
    <message>
        <source>Cannot write in {}.</source>
        <translation>No se puede escribir en {}.</translation>
    </message>
    <message>
        <source>Cannot write {}: end its name with .html or .pdf.</source>
        <translation>No se puede escribir {}: termine su nombre en .html o .pdf.</translation>
    </message>
    <message>
        <source>Cannot write {}: end its name with .png or .jpg.</source>
        <translation>No se puede escribir {}: termine su nombre en .png o .jpg.</translation>
    </message>
    <message>
        <source>Cannot write {}: end its name with .png, .svg or .pdf.</source>
        <translation>No se puede escribir {}: termine su nombre en .png, .svg o .pdf.</translation>
    </message>
    <message>
        <source>Cannot write {}: it or its folder is read-only.</source>
        <translation>No se puede escribir {}: el archivo o su carpeta es de solo lectura.</translation>
    </message>
    <message>
        <source>Cannot write {}: {}.</source>
        <translation>No se puede escribir {}: {}.</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Azar</translation>
    </message>
    <message>
        <source>Choose two different tracks to merge.</source>
        <translation>Elija dos trayectorias distintas para unirlas.</translation>
    </message>
    <message>
        <source>Choose two different tracks to swap.</source>
        <translation>Elija dos trayectorias distintas para intercambiarlas.</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>Clasificador</translation>
    </message>
    <message>
        <source>Classifiers</source>
        <translation>Clasificadores</translation>
    </message>
    <message>
        <source>Comparing classifiers</source>
        <translation>Comparando clasificadores</translation>
    </message>
    <message>
        <source>Comparing the walks</source>
        <translation>Comparando las caminatas</translation>
    </message>
    <message>
        <source>Computing regions</source>
        <translation>Calculando regiones</translation>
    </message>
    <message>
        <source>Conv-BiLSTM on the first blocks of ResNet-18, pooled in a grid and tuned with Muon. For a CPU.</source>
        <translation>Conv-BiLSTM sobre los primeros bloques de ResNet-18, promediados en una cuadrícula y ajustados con Muon. Para CPU.</translation>
    </message>
    <message>
        <source>Conv-BiLSTM tells normal, bag and coat on CASIA-B at 90°, by walk; honestly, of people not trained on.</source>
        <translation>Conv-BiLSTM distingue marcha normal, con bolso y con abrigo en CASIA-B a 90°, por caminata; sin fugas, en personas no usadas al entrenar.</translation>
    </message>
    <message>
        <source>Conv-BiLSTM tells normal, fast, slow and bag on CASIA-C, by walk; honestly, of people not trained on.</source>
        <translation>Conv-BiLSTM distingue marcha normal, rápida, lenta y con bolso en CASIA-C, por caminata; sin fugas, en personas no usadas al entrenar.</translation>
    </message>
    <message>
        <source>Conv-BiLSTM with 256 hidden units, on fewer and smaller crops. For a CPU.</source>
        <translation>Conv-BiLSTM con 256 unidades ocultas, sobre menos recortes y más pequeños. Para CPU.</translation>
    </message>
    <message>
        <source>Detection</source>
        <translation>Detección</translation>
    </message>
    <message>
        <source>Did you mean &apos;{}&apos;?</source>
        <translation>¿Quiso decir «{}»?</translation>
    </message>
    <message>
        <source>Different people look so alike to this run that hardly anyone will be named. Train on more people, filmed as these are.</source>
        <translation>Para esta ejecución, personas distintas se parecen tanto que casi nadie recibirá un nombre. Entrene con más personas, grabadas como estas.</translation>
    </message>
    <message>
        <source>Each {} needs walks from more than one {}; add some, or accept the split leaky-walks.</source>
        <translation>Cada {} necesita caminatas de más de un(a) {}; añada algunas o acepte la partición leaky-walks.</translation>
    </message>
    <message>
        <source>Equal error rate</source>
        <translation>Tasa de igual error</translation>
    </message>
    <message>
        <source>Excluded walks are left out{}.</source>
        <translation>Las caminatas excluidas se omiten{}.</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportando</translation>
    </message>
    <message>
        <source>Extracting</source>
        <translation>Extrayendo</translation>
    </message>
    <message>
        <source>False positives</source>
        <translation>Falsos positivos</translation>
    </message>
    <message>
        <source>Fewer than two values of {} have a training walk that is readable and long enough for the recipe {}. Add longer walks, or lower windows.length.</source>
        <translation>Menos de dos valores de {} tienen una caminata de entrenamiento legible y lo bastante larga para la receta {}. Añada caminatas más largas o reduzca windows.length.</translation>
    </message>
    <message>
        <source>Finding the walks</source>
        <translation>Buscando las caminatas</translation>
    </message>
    <message>
        <source>Fine-tuned ResNet-101 features of colour crops, ant colony selection, and a cubic SVM. It sees clothes too.</source>
        <translation>Características de ResNet-101 ajustada sobre recortes en color, selección por colonia de hormigas y una SVM cúbica. También ve la ropa.</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>Primer fotograma</translation>
    </message>
    <message>
        <source>Fitting the matcher</source>
        <translation>Ajustando el comparador</translation>
    </message>
    <message>
        <source>Flow and silhouette over the gait cycle, into a very small network and a linear matcher. For views from the side.</source>
        <translation>Flujo y silueta a lo largo del ciclo de marcha, con una red muy pequeña y un comparador lineal. Para vistas laterales.</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Fotogramas</translation>
    </message>
    <message>
        <source>Frequency-domain features: the energy image and two amplitudes, matched to the nearest neighbour.</source>
        <translation>Características en frecuencia: la imagen de energía y dos amplitudes, cotejadas con el vecino más cercano.</translation>
    </message>
    <message>
        <source>Gait energy image: the mean silhouette, matched to its nearest neighbour. It learns nothing.</source>
        <translation>Imagen de energía de la marcha: la silueta media, cotejada con su vecino más cercano. No aprende nada.</translation>
    </message>
    <message>
        <source>GaitBase, the field&apos;s reference on silhouettes. At its full size it needs a GPU.</source>
        <translation>GaitBase, la referencia del campo con siluetas. A tamaño completo necesita una GPU.</translation>
    </message>
    <message>
        <source>Getting {}</source>
        <translation>Obteniendo {}</translation>
    </message>
    <message>
        <source>Honest split</source>
        <translation>División sin fugas</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Importando</translation>
    </message>
    <message>
        <source>Importing boxes</source>
        <translation>Importando cajas</translation>
    </message>
    <message>
        <source>Installed the model {}, from its makers.</source>
        <translation>Se instaló el modelo {}, de sus autores.</translation>
    </message>
    <message>
        <source>It is labelled, and the imported boxes do not have it</source>
        <translation>Está etiquetada y las cajas importadas no la contienen</translation>
    </message>
    <message>
        <source>It replaces its earlier version.</source>
        <translation>Sustituye a su versión anterior.</translation>
    </message>
    <message>
        <source>Its earlier version stays in the project, with your edits.</source>
        <translation>Su versión anterior sigue en el proyecto, con sus ediciones.</translation>
    </message>
    <message>
        <source>Its split</source>
        <translation>Su división</translation>
    </message>
    <message>
        <source>Joined from walks whose {} was &apos;{}&apos; and &apos;{}&apos;</source>
        <translation>Unida a partir de caminatas cuyo valor de {} era «{}» y «{}»</translation>
    </message>
    <message>
        <source>Kept for its labels: the last extraction did not find it</source>
        <translation>Conservada por sus etiquetas: la última extracción no la encontró</translation>
    </message>
    <message>
        <source>Kurtosis selection and fusion on ResNet-18 and small crops, tuned for 400 steps. For a CPU.</source>
        <translation>Selección por curtosis y fusión sobre ResNet-18 y recortes pequeños, con 400 pasos de ajuste. Para CPU.</translation>
    </message>
    <message>
        <source>Kurtosis selection and fusion on the first blocks of ResNet-18, pooled in a grid and tuned with Muon. For a CPU.</source>
        <translation>Selección por curtosis y fusión sobre los primeros bloques de ResNet-18, promediados en una cuadrícula y ajustados con Muon. Para CPU.</translation>
    </message>
    <message>
        <source>Kurtosis selection and fusion tell normal, bag and coat on CASIA-B at 90°, by frame; honestly, of people not trained on.</source>
        <translation>La selección por curtosis y la fusión distinguen marcha normal, con bolso y con abrigo en CASIA-B a 90°, por fotograma; sin fugas, en personas no usadas al entrenar.</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Etiquetada como</translation>
    </message>
    <message>
        <source>Lasts {:.1f} s</source>
        <translation>Dura {:.1f} s</translation>
    </message>
    <message>
        <source>LibTorch failed: {}</source>
        <translation>LibTorch falló: {}</translation>
    </message>
    <message>
        <source>Lies on track {}</source>
        <translation>Coincide con la trayectoria {}</translation>
    </message>
    <message>
        <source>Looking for copies</source>
        <translation>Buscando copias</translation>
    </message>
    <message>
        <source>Looking for videos</source>
        <translation>Buscando vídeos</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Mean F1</source>
        <translation>F1 medio</translation>
    </message>
    <message>
        <source>Mean IoU</source>
        <translation>IoU media</translation>
    </message>
    <message>
        <source>Mean score {:.2f}</source>
        <translation>Puntuación media {:.2f}</translation>
    </message>
    <message>
        <source>Mean, different {}</source>
        <translation>Media, distinto valor de {}</translation>
    </message>
    <message>
        <source>Mean, same {}</source>
        <translation>Media, mismo valor de {}</translation>
    </message>
    <message>
        <source>Name the person to forget.</source>
        <translation>Indique a qué persona olvidar.</translation>
    </message>
    <message>
        <source>Named</source>
        <translation>Identificada como</translation>
    </message>
    <message>
        <source>Names are suggested for up to {} walks, and the project has {}.</source>
        <translation>Se sugieren nombres para un máximo de {} caminatas, y el proyecto tiene {}.</translation>
    </message>
    <message>
        <source>Naming the walkers</source>
        <translation>Identificando a los caminantes</translation>
    </message>
    <message>
        <source>No checksum is known for it, so Amble will not download it. Get it from {} and put it in {}, as {}.</source>
        <translation>No se conoce su suma de comprobación, así que Amble no lo descargará. Obténgalo de {} y póngalo en {}, como {}.</translation>
    </message>
    <message>
        <source>No frame came, so {} was not written.</source>
        <translation>No llegó ningún fotograma, así que no se escribió {}.</translation>
    </message>
    <message>
        <source>No labelled walk has {}.</source>
        <translation>Ninguna caminata etiquetada cumple {}.</translation>
    </message>
    <message>
        <source>No list of views was found beside the silhouettes, so each pass is one walk with no view.</source>
        <translation>No se encontró una lista de vistas junto a las siluetas, así que cada pasada es una caminata sin vista.</translation>
    </message>
    <message>
        <source>No names are given until the threshold can be set, which takes {} people whom the run was not fitted on. Enrol more people, or use the run starter.</source>
        <translation>No se dan nombres hasta que pueda fijarse el umbral, lo que requiere {} personas con las que no se ajustó la ejecución. Registre a más personas, o use la ejecución starter.</translation>
    </message>
    <message>
        <source>No pretrained weights were given, so the network is trained from scratch.</source>
        <translation>No se dieron pesos preentrenados, así que la red se entrena desde cero.</translation>
    </message>
    <message>
        <source>No test walk has the label &apos;{}&apos;.</source>
        <translation>Ninguna caminata de prueba tiene la etiqueta «{}».</translation>
    </message>
    <message>
        <source>No test walk of {} is left as a probe. Widen the probes&apos; condition, or narrow the gallery&apos;s.</source>
        <translation>No queda ninguna caminata de prueba de {} como consulta. Amplíe la condición de las consultas o restrinja la de la galería.</translation>
    </message>
    <message>
        <source>No walk has the label &apos;{}&apos;.</source>
        <translation>Ninguna caminata tiene la etiqueta &apos;{}&apos;.</translation>
    </message>
    <message>
        <source>No walk has the label &apos;{}&apos;. Label the walks, import them again with a pattern, or choose another target.</source>
        <translation>Ninguna caminata tiene la etiqueta «{}». Etiquételas, impórtelas de nuevo con un patrón o elija otro objetivo.</translation>
    </message>
    <message>
        <source>No walk has the label &apos;{}&apos;.{} The labels are: {}.</source>
        <translation>Ninguna caminata tiene la etiqueta «{}».{} Las etiquetas son: {}.</translation>
    </message>
    <message>
        <source>No walk has {}={}. Its values include: {}.</source>
        <translation>Ninguna caminata tiene {}={}. Entre sus valores están: {}.</translation>
    </message>
    <message>
        <source>No walk of {} is in the gallery. Widen its condition.</source>
        <translation>Ninguna caminata de {} está en la galería. Amplíe su condición.</translation>
    </message>
    <message>
        <source>Nobody is enrolled.</source>
        <translation>No hay nadie registrado.</translation>
    </message>
    <message>
        <source>Nothing is left to train on{}. Put fewer walks on the test side.</source>
        <translation>No queda nada con lo que entrenar{}. Ponga menos caminatas en el conjunto de prueba.</translation>
    </message>
    <message>
        <source>Nothing is on the test side. {}</source>
        <translation>El conjunto de prueba está vacío. {}</translation>
    </message>
    <message>
        <source>Number of features</source>
        <translation>Número de características</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>Consultas</translation>
    </message>
    <message>
        <source>Quality {:.2f}: {}</source>
        <translation>Calidad {:.2f}: {}</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rango</translation>
    </message>
    <message>
        <source>Rank-1</source>
        <translation>Rango 1</translation>
    </message>
    <message>
        <source>Rank-1 (%), other views</source>
        <translation>Rango 1 (%), otras vistas</translation>
    </message>
    <message>
        <source>Rank-1 (95% interval)</source>
        <translation>Rango 1 (intervalo del 95%)</translation>
    </message>
    <message>
        <source>Rank-1, other views</source>
        <translation>Rango 1, otras vistas</translation>
    </message>
    <message>
        <source>Rank-1, own view allowed</source>
        <translation>Rango 1, con la propia vista</translation>
    </message>
    <message>
        <source>Rank-5</source>
        <translation>Rango 5</translation>
    </message>
    <message>
        <source>Rank-5 (95% interval)</source>
        <translation>Rango 5 (intervalo del 95%)</translation>
    </message>
    <message>
        <source>Rank-5, own view allowed</source>
        <translation>Rango 5, con la propia vista</translation>
    </message>
    <message>
        <source>Rank-{}: probe \ gallery {}</source>
        <translation>Rango {}: consulta \ galería {}</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Leyendo</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Exhaustividad</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Receta</translation>
    </message>
    <message>
        <source>Rendering synthetic walkers</source>
        <translation>Generando caminantes sintéticos</translation>
    </message>
    <message>
        <source>ResNet-18 features of colour crops into a BiLSTM, for the type of gait. It sees clothes too.</source>
        <translation>Características de ResNet-18 sobre recortes en color, con una BiLSTM, para el tipo de marcha. También ve la ropa.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecución</translation>
    </message>
    <message>
        <source>Run `amble models get {}`, or set AMBLE_MODELS to a folder that holds it.</source>
        <translation>Ejecute `amble models get {}`, o haga que AMBLE_MODELS apunte a una carpeta que lo contenga.</translation>
    </message>
    <message>
        <source>Same view</source>
        <translation>Misma vista</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Puntuando</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>Seems to change clothes with track {}</source>
        <translation>Parece intercambiar la ropa con la trayectoria {}</translation>
    </message>
    <message>
        <source>Selecting features</source>
        <translation>Seleccionando características</translation>
    </message>
    <message>
        <source>Selecting features or comparing classifiers needs a classifier.method such as linear-svm.</source>
        <translation>Para seleccionar características o comparar clasificadores hace falta un classifier.method como linear-svm.</translation>
    </message>
    <message>
        <source>Set a keyframe on each side first.</source>
        <translation>Fije antes un fotograma clave a cada lado.</translation>
    </message>
    <message>
        <source>Several people walk at once in {}. Choose one by the track that `amble identify` lists (--track), or enrol them from the picture in the window.</source>
        <translation>En {} caminan varias personas a la vez. Elija una por la trayectoria que muestra `amble identify` (--track), o regístrela desde la imagen de la ventana.</translation>
    </message>
    <message>
        <source>Several videos have that name. Give {}.</source>
        <translation>Varios vídeos tienen ese nombre. Indique {}.</translation>
    </message>
    <message>
        <source>Shows the same pictures as {}</source>
        <translation>Muestra las mismas imágenes que {}</translation>
    </message>
    <message>
        <source>Someone in the run {} has been forgotten since it began. Start a new run.</source>
        <translation>Se ha olvidado a alguien de la ejecución {} desde que empezó. Inicie una nueva.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Partición</translation>
    </message>
    <message>
        <source>Templates of the silhouette, and of flow where there is video, into a small network. For any view, on a laptop.</source>
        <translation>Plantillas de la silueta, y del flujo si hay vídeo, con una red pequeña. Para cualquier vista, en un portátil.</translation>
    </message>
    <message>
        <source>Test side</source>
        <translation>Conjunto de prueba</translation>
    </message>
    <message>
        <source>Test walks</source>
        <translation>Caminatas de prueba</translation>
    </message>
    <message>
        <source>Tested and never trained on, so only a gallery can name them: {} {}.</source>
        <translation>En la prueba pero nunca en el entrenamiento, así que solo una galería puede identificarlos: {} {}.</translation>
    </message>
    <message>
        <source>The Wide ResNet paper&apos;s whole chain: YOLOv2&apos;s boxes, FlowNet2&apos;s flow, and WRN_ex3D_v3.</source>
        <translation>La cadena completa del artículo de Wide ResNet: cajas de YOLOv2, flujo de FlowNet2 y WRN_ex3D_v3.</translation>
    </message>
    <message>
        <source>The ant colony system on ResNet-18 and small crops, tuned for 400 steps with Adam. For a CPU.</source>
        <translation>El sistema de colonia de hormigas sobre ResNet-18 y recortes pequeños, con 400 pasos de ajuste con Adam. Para CPU.</translation>
    </message>
    <message>
        <source>The ant colony system on the first blocks of ResNet-18, pooled in a grid and tuned with Muon. For a CPU.</source>
        <translation>El sistema de colonia de hormigas sobre los primeros bloques de ResNet-18, promediados en una cuadrícula y ajustados con Muon. Para CPU.</translation>
    </message>
    <message>
        <source>The backbone {} needs the representation crops, with a side of {} or more.</source>
        <translation>La red base {} necesita la representación crops, con un lado de {} o más.</translation>
    </message>
    <message>
        <source>The clothes change as it meets another track</source>
        <translation>La ropa cambia al cruzarse con otra trayectoria</translation>
    </message>
    <message>
        <source>The data is erased, but another program keeps {}-wal open, which may still hold some of it. Close that program.</source>
        <translation>Los datos están borrados, pero otro programa mantiene abierto {}-wal, que aún puede contener parte de ellos. Cierre ese programa.</translation>
    </message>
    <message>
        <source>The device &apos;{}&apos; is not available here. There are: auto, {}.</source>
        <translation>El dispositivo «{}» no está disponible aquí. Hay: auto, {}.</translation>
    </message>
    <message>
        <source>The experiment {} has no such split.</source>
        <translation>El experimento {} no tiene esa división.</translation>
    </message>
    <message>
        <source>The format {} cannot hold {}.</source>
        <translation>El formato {} no puede guardar {}.</translation>
    </message>
    <message>
        <source>The frame rate must be from {} to {}.</source>
        <translation>Los fotogramas por segundo deben estar entre {} y {}.</translation>
    </message>
    <message>
        <source>The gallery is damaged: its embeddings are not this run&apos;s.</source>
        <translation>La galería está dañada: sus vectores no son de esta ejecución.</translation>
    </message>
    <message>
        <source>The gallery of {} is damaged: its embeddings differ in length.</source>
        <translation>La galería de {} está dañada: sus vectores tienen longitudes distintas.</translation>
    </message>
    <message>
        <source>The job&apos;s processes did not meet at {}:{} (MASTER_ADDR and MASTER_PORT): {}</source>
        <translation>Los procesos del trabajo no se encontraron en {}:{} (MASTER_ADDR y MASTER_PORT): {}</translation>
    </message>
    <message>
        <source>The layout</source>
        <translation>La estructura</translation>
    </message>
    <message>
        <source>The loss is not a number at step {}. The last good checkpoint is kept. Try a lower rate than {}.</source>
        <translation>La pérdida no es un número en el paso {}. Se conserva el último punto de control válido. Pruebe una tasa menor que {}.</translation>
    </message>
    <message>
        <source>The model file {} is not installed. {}</source>
        <translation>El archivo de modelo {} no está instalado. {}</translation>
    </message>
    <message>
        <source>The model that ships with Amble, trained on rendered walkers only. It trains nothing, and serves any view.</source>
        <translation>El modelo incluido en Amble, entrenado solo con caminantes renderizados. No entrena nada y sirve para cualquier vista.</translation>
    </message>
    <message>
        <source>The model {} has {} bytes more than {} needs, so they do not belong together.</source>
        <translation>El modelo {} tiene {} bytes más de los que necesita {}, así que no se corresponden.</translation>
    </message>
    <message>
        <source>The model {} is cut short: it has {} bytes, and {} needs more.</source>
        <translation>El modelo {} está incompleto: tiene {} bytes y {} necesita más.</translation>
    </message>
    <message>
        <source>The model {} is damaged or of another kind: {}</source>
        <translation>El modelo {} está dañado o es de otro tipo: {}</translation>
    </message>
    <message>
        <source>The model {} is damaged: a weight is not a number.</source>
        <translation>El modelo {} está dañado: un peso no es un número.</translation>
    </message>
    <message>
        <source>The model {} was read, but running it on {} failed: {}</source>
        <translation>El modelo {} se leyó, pero falló al ejecutarse en {}: {}</translation>
    </message>
    <message>
        <source>The name stays among the classes of these runs, until they are deleted: {}.</source>
        <translation>El nombre permanece entre las clases de estas ejecuciones hasta que se eliminen: {}.</translation>
    </message>
    <message>
        <source>The name stays in the paths of these videos, until you rename them and import them again: {}.</source>
        <translation>El nombre permanece en las rutas de estos vídeos hasta que los renombre y vuelva a importarlos: {}.</translation>
    </message>
    <message>
        <source>The name stays in these labels of other people&apos;s walks: {}.</source>
        <translation>El nombre permanece en estas etiquetas de caminatas de otras personas: {}.</translation>
    </message>
    <message>
        <source>The names follow the layout {}, which gives the labels.</source>
        <translation>Los nombres siguen la estructura {}, que da las etiquetas.</translation>
    </message>
    <message>
        <source>The network cycle-net needs the representation body-flow.</source>
        <translation>La red cycle-net necesita la representación body-flow.</translation>
    </message>
    <message>
        <source>The network cycle-net takes 1, 2, 4, 8 or 16 strips.</source>
        <translation>La red cycle-net admite 1, 2, 4, 8 o 16 franjas.</translation>
    </message>
    <message>
        <source>The network fine-tuned sees one frame at a time; set windows.length to 1.</source>
        <translation>La red fine-tuned ve un fotograma cada vez; ponga windows.length a 1.</translation>
    </message>
    <message>
        <source>The network template needs a representation with silhouettes.</source>
        <translation>La red template necesita una representación con siluetas.</translation>
    </message>
    <message>
        <source>The network template-net needs body-flow, or silhouettes of 64 × 44 or 32 × 22.</source>
        <translation>La red template-net necesita body-flow, o siluetas de 64 × 44 o 32 × 22.</translation>
    </message>
    <message>
        <source>The network yolo-squeezenet needs the representation frames, and a windows.length of 1.</source>
        <translation>La red yolo-squeezenet necesita la representación frames y un windows.length de 1.</translation>
    </message>
    <message>
        <source>The paper</source>
        <translation>El artículo</translation>
    </message>
    <message>
        <source>The pattern</source>
        <translation>El patrón</translation>
    </message>
    <message>
        <source>The pattern &apos;{}&apos; has a stray {}. Write a label as {{person}}.</source>
        <translation>El patrón «{}» tiene un {} suelto. Escriba una etiqueta como {{person}}.</translation>
    </message>
    <message>
        <source>The pattern &apos;{}&apos; must name each of its labels once, as in &apos;{{person}}_{{view}}&apos;.</source>
        <translation>El patrón «{}» debe nombrar cada etiqueta una vez, como en «{{person}}_{{view}}».</translation>
    </message>
    <message>
        <source>The pixel format {} cannot be converted.</source>
        <translation>No se puede convertir el formato de píxel {}.</translation>
    </message>
    <message>
        <source>The project extracts with the run {}. Choose another detector first.</source>
        <translation>El proyecto extrae con la ejecución {}. Elija antes otro detector.</translation>
    </message>
    <message>
        <source>The project has no finished run. `amble train` makes one.</source>
        <translation>El proyecto no tiene ejecuciones terminadas. `amble train` crea una.</translation>
    </message>
    <message>
        <source>The project has no person named &apos;{}&apos;.</source>
        <translation>El proyecto no tiene ninguna persona llamada «{}».</translation>
    </message>
    <message>
        <source>The project has no video named {}.{}</source>
        <translation>El proyecto no tiene ningún vídeo llamado {}.{}</translation>
    </message>
    <message>
        <source>The project has no walks. Import videos and extract them first.</source>
        <translation>El proyecto no tiene caminatas. Importe vídeos y extráigalos primero.</translation>
    </message>
    <message>
        <source>The project&apos;s walks or labels have changed since. These scores are of the data as it was.</source>
        <translation>Las caminatas o etiquetas del proyecto han cambiado desde entonces. Estas puntuaciones son de los datos tal como estaban.</translation>
    </message>
    <message>
        <source>The recipe gives no whole number for &apos;{}&apos;, so it cannot be scaled.</source>
        <translation>La receta no da un número entero para «{}», así que no se puede escalar.</translation>
    </message>
    <message>
        <source>The recipe {} has no silhouettes.</source>
        <translation>La receta {} no tiene siluetas.</translation>
    </message>
    <message>
        <source>The recipe {} needs boxes from {}. Extract with that detector first.</source>
        <translation>La receta {} necesita cajas de {}. Extraiga primero con ese detector.</translation>
    </message>
    <message>
        <source>The run {} cannot be written as ONNX. Those of the recipes default, thorough and starter can.</source>
        <translation>La ejecución {} no puede escribirse como ONNX. Las de las recetas default, thorough y starter sí.</translation>
    </message>
    <message>
        <source>The run {} has no score, since it was trained on everything or imported.</source>
        <translation>La ejecución {} no tiene puntuación, porque se entrenó con todo o se importó.</translation>
    </message>
    <message>
        <source>The run {} is being trained.</source>
        <translation>La ejecución {} se está entrenando.</translation>
    </message>
    <message>
        <source>The run {} is finished.</source>
        <translation>La ejecución {} está terminada.</translation>
    </message>
    <message>
        <source>The run {} is not finished. `amble train PROJECT --resume {}` goes on with it.</source>
        <translation>La ejecución {} no está terminada. `amble train PROJECT --resume {}` la continúa.</translation>
    </message>
    <message>
        <source>The run {} predicts {}, so it cannot tell people apart. Choose one whose target is person.</source>
        <translation>La ejecución {} predice {}, así que no distingue personas. Elija una cuyo objetivo sea person.</translation>
    </message>
    <message>
        <source>The same as ant-colony-resnet101, on Inception-v3.</source>
        <translation>Igual que ant-colony-resnet101, con Inception-v3.</translation>
    </message>
    <message>
        <source>The seven Wide ResNets after 2 epochs with Muon, in batches a quarter as large. For a CPU. The paper&apos;s figures are for TUM-GAID.</source>
        <translation>Las siete Wide ResNet tras 2 épocas con Muon, en lotes de un cuarto del tamaño. Para CPU. Las cifras del artículo son de TUM-GAID.</translation>
    </message>
    <message>
        <source>The seven Wide ResNets on CASIA-B at 90°, by window, after equal epochs. The paper&apos;s figures are for TUM-GAID.</source>
        <translation>Las siete Wide ResNet en CASIA-B a 90°, por ventana, tras las mismas épocas. Las cifras del artículo son de TUM-GAID.</translation>
    </message>
    <message>
        <source>The share of strangers must lie between {} and {}.</source>
        <translation>La proporción de desconocidos debe estar entre {} y {}.</translation>
    </message>
    <message>
        <source>The stored split</source>
        <translation>La partición guardada</translation>
    </message>
    <message>
        <source>The study</source>
        <translation>El estudio</translation>
    </message>
    <message>
        <source>The test share must lie between 0 and 1.</source>
        <translation>La proporción de prueba debe estar entre 0 y 1.</translation>
    </message>
    <message>
        <source>The tracks of {} have just changed. Look again, and repeat the edit.</source>
        <translation>Las trayectorias de {} acaban de cambiar. Revíselas y repita la edición.</translation>
    </message>
    <message>
        <source>The tracks of {} span more than the limit of {} boxes.</source>
        <translation>Las trayectorias de {} superan el límite de {} cajas.</translation>
    </message>
    <message>
        <source>The training side has only one {} ({}). Add or label walks of at least two.</source>
        <translation>El conjunto de entrenamiento solo tiene un valor de {} ({}). Añada o etiquete caminatas de al menos dos.</translation>
    </message>
    <message>
        <source>The video is labelled</source>
        <translation>El vídeo está etiquetado como</translation>
    </message>
    <message>
        <source>The video is no longer in the project.</source>
        <translation>El vídeo ya no está en el proyecto.</translation>
    </message>
    <message>
        <source>The weights &apos;{}&apos; do not fit the network of the recipe {}.</source>
        <translation>Los pesos &apos;{}&apos; no encajan en la red de la receta {}.</translation>
    </message>
    <message>
        <source>The weights {} that the recipe {} names are not there.</source>
        <translation>No existen los pesos {} que indica la receta {}.</translation>
    </message>
    <message>
        <source>The {} ran out of memory. Try a batch smaller than {}.</source>
        <translation>La {} se quedó sin memoria. Pruebe un lote menor que {}.</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>No hay ninguno.</translation>
    </message>
    <message>
        <source>There are: {}.</source>
        <translation>Hay: {}.</translation>
    </message>
    <message>
        <source>There is a run &apos;{}&apos; already.</source>
        <translation>Ya existe una ejecución &apos;{}&apos;.</translation>
    </message>
    <message>
        <source>There is no experiment &apos;{}&apos;.{}</source>
        <translation>No existe el experimento &apos;{}&apos;.{}</translation>
    </message>
    <message>
        <source>There is no format &apos;{}&apos;.{}</source>
        <translation>No existe el formato «{}».{}</translation>
    </message>
    <message>
        <source>There is no layout &apos;{}&apos;.{}</source>
        <translation>No existe la estructura «{}».{}</translation>
    </message>
    <message>
        <source>There is no model &apos;{}&apos;.{} `amble models` lists them.</source>
        <translation>No existe el modelo «{}».{} `amble models` los enumera.</translation>
    </message>
    <message>
        <source>There is no protocol &apos;{}&apos;.{}</source>
        <translation>No existe el protocolo «{}».{}</translation>
    </message>
    <message>
        <source>There is no recipe &apos;{}&apos;.{} Give a .toml file, or one of: {}.</source>
        <translation>No existe la receta «{}».{} Indique un archivo .toml o una de estas: {}.</translation>
    </message>
    <message>
        <source>There is no run &apos;{}&apos;.{}</source>
        <translation>No existe la ejecución «{}».{}</translation>
    </message>
    <message>
        <source>There is no split &apos;{}&apos;.{}</source>
        <translation>No existe la partición «{}».{}</translation>
    </message>
    <message>
        <source>These are the walks and labels that the run {} had, without any that were too short.</source>
        <translation>Son las caminatas y etiquetas que tenía la ejecución {}, salvo las demasiado breves.</translation>
    </message>
    <message>
        <source>These rows of {} match no video: {}.</source>
        <translation>Estas filas de {} no corresponden a ningún vídeo: {}.</translation>
    </message>
    <message>
        <source>This is the track&apos;s only keyframe. Delete the track instead.</source>
        <translation>Es el único fotograma clave de la trayectoria. Elimine la trayectoria en su lugar.</translation>
    </message>
    <message>
        <source>This network has no classifier, so it needs a training.metric_loss.</source>
        <translation>Esta red no tiene clasificador, así que necesita un training.metric_loss.</translation>
    </message>
    <message>
        <source>This process cannot read the same videos as the job&apos;s first one.</source>
        <translation>Este proceso no puede leer los mismos vídeos que el primero del trabajo.</translation>
    </message>
    <message>
        <source>This split leaks: overlapping windows of each walk are on both sides, so its scores will be far too high.</source>
        <translation>Esta partición tiene fugas: hay ventanas solapadas de cada caminata en ambos lados, así que sus resultados serán muy exagerados.</translation>
    </message>
    <message>
        <source>This split leaks: {} video(s) are on both sides, so its scores will be too high.</source>
        <translation>Esta partición tiene fugas: hay {} vídeo(s) en ambos lados, así que sus resultados serán exagerados.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>To install what is missing: amble models get {}</source>
        <translation>Para instalar lo que falta: amble models get {}</translation>
    </message>
    <message>
        <source>Track {} has no box in frame {}.</source>
        <translation>La trayectoria {} no tiene caja en el fotograma {}.</translation>
    </message>
    <message>
        <source>Track {} is locked. Unlock it under Tracks.</source>
        <translation>La trayectoria {} está bloqueada. Desbloquéela en Trayectorias.</translation>
    </message>
    <message>
        <source>Track {} starts here, so there is nothing to split off.</source>
        <translation>La trayectoria {} empieza aquí, así que no hay nada que separar.</translation>
    </message>
    <message>
        <source>Trained on and never tested: {} {}.</source>
        <translation>En el entrenamiento pero nunca en la prueba: {} {}.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entrenando</translation>
    </message>
    <message>
        <source>True</source>
        <translation>Real</translation>
    </message>
    <message>
        <source>True \ predicted</source>
        <translation>Real \ predicho</translation>
    </message>
    <message>
        <source>Two layers of a fine-tuned ResNet-101, kurtosis selection, correlation fusion, and an SVM. It sees clothes too.</source>
        <translation>Dos capas de una ResNet-101 ajustada, selección por curtosis, fusión por correlación y una SVM. También ve la ropa.</translation>
    </message>
    <message>
        <source>Unpacking {}</source>
        <translation>Extrayendo {}</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Vídeo</translation>
    </message>
    <message>
        <source>WRN_b256: WRN_k4 with batches of 256.</source>
        <translation>WRN_b256: WRN_k4 con lotes de 256.</translation>
    </message>
    <message>
        <source>WRN_ex3D: WRN_k4 behind a 3D convolution that is averaged over time.</source>
        <translation>WRN_ex3D: WRN_k4 tras una convolución 3D promediada en el tiempo.</translation>
    </message>
    <message>
        <source>WRN_ex3D_v2: a wider 3D convolution in place of the first 2D one.</source>
        <translation>WRN_ex3D_v2: una convolución 3D más ancha en lugar de la primera 2D.</translation>
    </message>
    <message>
        <source>WRN_ex3D_v3 at its full width, trained for 4 epochs with Muon in place of the paper&apos;s 400. For a CPU.</source>
        <translation>WRN_ex3D_v3 con toda su anchura, entrenada 4 épocas con Muon en lugar de las 400 del artículo. Para CPU.</translation>
    </message>
    <message>
        <source>WRN_ex3D_v3 names CASIA-B&apos;s people at 90°, by window. The paper&apos;s figure is for TUM-GAID.</source>
        <translation>WRN_ex3D_v3 identifica a las personas de CASIA-B a 90°, por ventana. La cifra del artículo es de TUM-GAID.</translation>
    </message>
    <message>
        <source>WRN_ex3D_v3 names KTH&apos;s people, by window; honestly, with each scenario left out in turn. The paper&apos;s figure is for TUM-GAID.</source>
        <translation>WRN_ex3D_v3 identifica a las personas de KTH, por ventana; sin fugas, dejando fuera cada escenario por turno. La cifra del artículo es de TUM-GAID.</translation>
    </message>
    <message>
        <source>WRN_ex3D_v3 on CASIA-B&apos;s normal walks at 90°, split by sequence. The paper&apos;s figure is WRN_ex3D&apos;s, for TUM-GAID.</source>
        <translation>WRN_ex3D_v3 en las caminatas normales de CASIA-B a 90°, divididas por secuencia. La cifra del artículo es la de WRN_ex3D en TUM-GAID.</translation>
    </message>
    <message>
        <source>WRN_ex3D_v3: WRN_ex3D_v2 with learned weights over time. The paper&apos;s best.</source>
        <translation>WRN_ex3D_v3: WRN_ex3D_v2 con pesos temporales aprendidos. La mejor del artículo.</translation>
    </message>
    <message>
        <source>WRN_k4: a Wide ResNet on 25 frames of flow, stacked as channels.</source>
        <translation>WRN_k4: una Wide ResNet sobre 25 fotogramas de flujo, apilados como canales.</translation>
    </message>
    <message>
        <source>WRN_k8: WRN_k4, twice as wide.</source>
        <translation>WRN_k8: WRN_k4, el doble de ancha.</translation>
    </message>
    <message>
        <source>WRN_kernel5: WRN_k4 with 5×5 kernels at the front.</source>
        <translation>WRN_kernel5: WRN_k4 con núcleos de 5×5 al principio.</translation>
    </message>
    <message>
        <source>Walks</source>
        <translation>Caminatas</translation>
    </message>
    <message>
        <source>Walks that were enrolled from {} are left out: {}</source>
        <translation>Se omiten las caminatas registradas a partir de {}: {}</translation>
    </message>
    <message>
        <source>Without the detector yolo-fastest, people are found by their motion, which needs a still camera.</source>
        <translation>Sin el detector yolo-fastest, las personas se encuentran por su movimiento, lo que requiere una cámara fija.</translation>
    </message>
    <message>
        <source>Without the mask network mediapipe-pose, silhouettes need a still camera and a plain background, and fewer people are named.</source>
        <translation>Sin la red de máscaras mediapipe-pose, las siluetas requieren una cámara fija y un fondo liso, y se nombra a menos personas.</translation>
    </message>
    <message>
        <source>a gallery</source>
        <translation>una galería</translation>
    </message>
    <message>
        <source>a network&apos;s layout</source>
        <translation>la estructura de una red</translation>
    </message>
    <message>
        <source>a shape is negative</source>
        <translation>una forma es negativa</translation>
    </message>
    <message>
        <source>a table</source>
        <translation>una tabla</translation>
    </message>
    <message>
        <source>a video</source>
        <translation>un vídeo</translation>
    </message>
    <message>
        <source>activation</source>
        <translation>activación</translation>
    </message>
    <message>
        <source>adapt</source>
        <translation>adaptar</translation>
    </message>
    <message>
        <source>an image</source>
        <translation>una imagen</translation>
    </message>
    <message>
        <source>any of these formats: {}</source>
        <translation>ninguno de estos formatos: {}</translation>
    </message>
    <message>
        <source>augmentation</source>
        <translation>aumento de datos</translation>
    </message>
    <message>
        <source>backbone</source>
        <translation>red base</translation>
    </message>
    <message>
        <source>based_on</source>
        <translation>basada en</translation>
    </message>
    <message>
        <source>batch</source>
        <translation>lote</translation>
    </message>
    <message>
        <source>batch_normalize</source>
        <translation>normalización por lotes</translation>
    </message>
    <message>
        <source>batch_parts</source>
        <translation>partes del lote</translation>
    </message>
    <message>
        <source>blocks</source>
        <translation>bloques</translation>
    </message>
    <message>
        <source>box_filter</source>
        <translation>filtro de caja</translation>
    </message>
    <message>
        <source>boxes of the class</source>
        <translation>cajas de la clase</translation>
    </message>
    <message>
        <source>boxes that are marked to be ignored</source>
        <translation>cajas marcadas para ignorarse</translation>
    </message>
    <message>
        <source>boxes that have no size or lie far outside the picture</source>
        <translation>cajas sin tamaño o muy fuera de la imagen</translation>
    </message>
    <message>
        <source>boxes whose visibility is 0</source>
        <translation>cajas con visibilidad 0</translation>
    </message>
    <message>
        <source>channels_2d</source>
        <translation>canales 2D</translation>
    </message>
    <message>
        <source>channels_3d</source>
        <translation>canales 3D</translation>
    </message>
    <message>
        <source>classes</source>
        <translation>clases</translation>
    </message>
    <message>
        <source>classifier</source>
        <translation>clasificador</translation>
    </message>
    <message>
        <source>clean</source>
        <translation>limpiar</translation>
    </message>
    <message>
        <source>columns</source>
        <translation>columnas</translation>
    </message>
    <message>
        <source>compaction</source>
        <translation>compactación</translation>
    </message>
    <message>
        <source>compare</source>
        <translation>comparar</translation>
    </message>
    <message>
        <source>count</source>
        <translation>cantidad</translation>
    </message>
    <message>
        <source>cross_entropy</source>
        <translation>entropía cruzada</translation>
    </message>
    <message>
        <source>crowds and annotations without a box</source>
        <translation>multitudes y anotaciones sin caja</translation>
    </message>
    <message>
        <source>cues</source>
        <translation>indicios</translation>
    </message>
    <message>
        <source>decay</source>
        <translation>decaimiento</translation>
    </message>
    <message>
        <source>decay_epochs</source>
        <translation>épocas de decaim.</translation>
    </message>
    <message>
        <source>dense_norm</source>
        <translation>normalizar las capas densas</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>profundidad</translation>
    </message>
    <message>
        <source>detections_per_second</source>
        <translation>detecciones/s</translation>
    </message>
    <message>
        <source>detector</source>
        <translation>detector</translation>
    </message>
    <message>
        <source>dropout</source>
        <translation>abandono</translation>
    </message>
    <message>
        <source>embedding</source>
        <translation>tamaño del vector</translation>
    </message>
    <message>
        <source>epochs</source>
        <translation>épocas</translation>
    </message>
    <message>
        <source>erase</source>
        <translation>borrado</translation>
    </message>
    <message>
        <source>filters</source>
        <translation>filtros</translation>
    </message>
    <message>
        <source>first_kernel</source>
        <translation>primer núcleo</translation>
    </message>
    <message>
        <source>flow</source>
        <translation>flujo</translation>
    </message>
    <message>
        <source>flow needs a next frame</source>
        <translation>el flujo necesita un fotograma siguiente</translation>
    </message>
    <message>
        <source>fold {} of {}</source>
        <translation>pliegue {} de {}</translation>
    </message>
    <message>
        <source>found nobody</source>
        <translation>no se encontró a nadie</translation>
    </message>
    <message>
        <source>found people, but nobody walking</source>
        <translation>se encontraron personas, pero ninguna caminando</translation>
    </message>
    <message>
        <source>fps</source>
        <translation>fotogramas/s</translation>
    </message>
    <message>
        <source>gain</source>
        <translation>ganancia</translation>
    </message>
    <message>
        <source>grid</source>
        <translation>cuadrícula</translation>
    </message>
    <message>
        <source>groups</source>
        <translation>grupos</translation>
    </message>
    <message>
        <source>head</source>
        <translation>cabeza</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>unidades ocultas</translation>
    </message>
    <message>
        <source>input_scale</source>
        <translation>escala de entrada</translation>
    </message>
    <message>
        <source>interval</source>
        <translation>intervalo</translation>
    </message>
    <message>
        <source>it holds the unknown type {}</source>
        <translation>contiene el tipo desconocido {}</translation>
    </message>
    <message>
        <source>it is cut short or of another format</source>
        <translation>está truncado o tiene otro formato</translation>
    </message>
    <message>
        <source>it is cut short; the first {} frames can be read</source>
        <translation>está truncado; se pueden leer los primeros {} fotogramas</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>está dañado</translation>
    </message>
    <message>
        <source>iterations</source>
        <translation>iteraciones</translation>
    </message>
    <message>
        <source>its checksum does not match</source>
        <translation>su suma de comprobación no coincide</translation>
    </message>
    <message>
        <source>kind</source>
        <translation>tipo</translation>
    </message>
    <message>
        <source>least_length</source>
        <translation>longitud mínima</translation>
    </message>
    <message>
        <source>least_speed</source>
        <translation>velocidad mínima</translation>
    </message>
    <message>
        <source>least_steps</source>
        <translation>pasos mínimos</translation>
    </message>
    <message>
        <source>length</source>
        <translation>longitud</translation>
    </message>
    <message>
        <source>lists_views</source>
        <translation>enumera vistas</translation>
    </message>
    <message>
        <source>margin</source>
        <translation>margen</translation>
    </message>
    <message>
        <source>mask</source>
        <translation>máscara</translation>
    </message>
    <message>
        <source>matcher</source>
        <translation>comparador</translation>
    </message>
    <message>
        <source>mean_shape</source>
        <translation>forma media</translation>
    </message>
    <message>
        <source>members</source>
        <translation>miembros</translation>
    </message>
    <message>
        <source>method</source>
        <translation>método</translation>
    </message>
    <message>
        <source>metric_loss</source>
        <translation>pérdida métrica</translation>
    </message>
    <message>
        <source>mirrored</source>
        <translation>reflejada</translation>
    </message>
    <message>
        <source>mixed_precision</source>
        <translation>precisión mixta</translation>
    </message>
    <message>
        <source>most_walks</source>
        <translation>máximo de caminatas</translation>
    </message>
    <message>
        <source>most_windows</source>
        <translation>máximo de ventanas</translation>
    </message>
    <message>
        <source>network</source>
        <translation>red</translation>
    </message>
    <message>
        <source>no steady steps can be seen</source>
        <translation>no se ven pasos regulares</translation>
    </message>
    <message>
        <source>nothing, so it has no score</source>
        <translation>nada, así que no tiene puntuación</translation>
    </message>
    <message>
        <source>one that is unreadable ({})</source>
        <translation>una ilegible ({})</translation>
    </message>
    <message>
        <source>optimiser</source>
        <translation>optimizador</translation>
    </message>
    <message>
        <source>other shapes</source>
        <translation>otras formas</translation>
    </message>
    <message>
        <source>pad</source>
        <translation>rellenar</translation>
    </message>
    <message>
        <source>padding</source>
        <translation>relleno</translation>
    </message>
    <message>
        <source>patience</source>
        <translation>paciencia</translation>
    </message>
    <message>
        <source>people</source>
        <translation>personas</translation>
    </message>
    <message>
        <source>person or video</source>
        <translation>persona o vídeo</translation>
    </message>
    <message>
        <source>picture</source>
        <translation>imagen</translation>
    </message>
    <message>
        <source>plateau_epochs</source>
        <translation>épocas de meseta</translation>
    </message>
    <message>
        <source>pooled</source>
        <translation>agregado por filas</translation>
    </message>
    <message>
        <source>power</source>
        <translation>potencia</translation>
    </message>
    <message>
        <source>rate</source>
        <translation>tasa</translation>
    </message>
    <message>
        <source>refine</source>
        <translation>refinar</translation>
    </message>
    <message>
        <source>rejoin</source>
        <translation>reincorporación</translation>
    </message>
    <message>
        <source>representation</source>
        <translation>representación</translation>
    </message>
    <message>
        <source>row {} ({})</source>
        <translation>fila {} ({})</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>filas</translation>
    </message>
    <message>
        <source>sampled_steps</source>
        <translation>pasos muestreados</translation>
    </message>
    <message>
        <source>schedule</source>
        <translation>calendario</translation>
    </message>
    <message>
        <source>second_layer</source>
        <translation>segunda capa</translation>
    </message>
    <message>
        <source>selector</source>
        <translation>selector</translation>
    </message>
    <message>
        <source>selector.second_layer is {}, but the network gives only {} features.</source>
        <translation>selector.second_layer es {}, pero la red solo da {} características.</translation>
    </message>
    <message>
        <source>shift</source>
        <translation>desplazamiento</translation>
    </message>
    <message>
        <source>siamese</source>
        <translation>siamesa</translation>
    </message>
    <message>
        <source>side</source>
        <translation>lado</translation>
    </message>
    <message>
        <source>size</source>
        <translation>tamaño</translation>
    </message>
    <message>
        <source>skipped to even out the frame rate</source>
        <translation>omitido para igualar la frecuencia</translation>
    </message>
    <message>
        <source>skipped to undo slow motion</source>
        <translation>omitido para deshacer la cámara lenta</translation>
    </message>
    <message>
        <source>smoothing</source>
        <translation>suavizado</translation>
    </message>
    <message>
        <source>source</source>
        <translation>fuente</translation>
    </message>
    <message>
        <source>squeeze</source>
        <translation>estrechamiento</translation>
    </message>
    <message>
        <source>standardise</source>
        <translation>estandarizar</translation>
    </message>
    <message>
        <source>start</source>
        <translation>inicio</translation>
    </message>
    <message>
        <source>stem</source>
        <translation>capa inicial</translation>
    </message>
    <message>
        <source>steps_per_second</source>
        <translation>pasos por segundo</translation>
    </message>
    <message>
        <source>still_background</source>
        <translation>fondo inmóvil</translation>
    </message>
    <message>
        <source>stride</source>
        <translation>avance</translation>
    </message>
    <message>
        <source>stride_scaling</source>
        <translation>escala de zancada</translation>
    </message>
    <message>
        <source>strip_distance</source>
        <translation>distancia por franjas</translation>
    </message>
    <message>
        <source>strips</source>
        <translation>franjas</translation>
    </message>
    <message>
        <source>summary</source>
        <translation>resumen</translation>
    </message>
    <message>
        <source>sweep</source>
        <translation>barrido</translation>
    </message>
    <message>
        <source>the classifier</source>
        <translation>el clasificador</translation>
    </message>
    <message>
        <source>the edge of the picture cuts the person</source>
        <translation>el borde de la imagen corta a la persona</translation>
    </message>
    <message>
        <source>the format {}</source>
        <translation>el formato {}</translation>
    </message>
    <message>
        <source>the labels of a video without walks, or review marks</source>
        <translation>las etiquetas de un vídeo sin caminatas ni las marcas de revisión</translation>
    </message>
    <message>
        <source>the person is hidden for much of the walk</source>
        <translation>la persona está oculta durante gran parte de la caminata</translation>
    </message>
    <message>
        <source>the person is hidden, or the silhouette is noisy</source>
        <translation>la persona está oculta, o la silueta tiene ruido</translation>
    </message>
    <message>
        <source>the person is too small in the picture</source>
        <translation>la persona es demasiado pequeña en la imagen</translation>
    </message>
    <message>
        <source>the picture or the box jumps</source>
        <translation>la imagen o la caja salta</translation>
    </message>
    <message>
        <source>the silhouette is empty</source>
        <translation>la silueta está vacía</translation>
    </message>
    <message>
        <source>the silhouettes are noisy</source>
        <translation>las siluetas tienen ruido</translation>
    </message>
    <message>
        <source>the tensor {} is cut short</source>
        <translation>el tensor {} está truncado</translation>
    </message>
    <message>
        <source>the video repeats a frame</source>
        <translation>el vídeo repite un fotograma</translation>
    </message>
    <message>
        <source>threshold</source>
        <translation>umbral</translation>
    </message>
    <message>
        <source>tracks of other shapes</source>
        <translation>trayectorias de otras formas</translation>
    </message>
    <message>
        <source>tracks, walks, labels, scores, keyframes, occlusion, or what lies outside the picture</source>
        <translation>trayectorias, caminatas, etiquetas, puntuaciones, fotogramas clave, oclusión, ni lo que queda fuera de la imagen</translation>
    </message>
    <message>
        <source>training</source>
        <translation>entrenamiento</translation>
    </message>
    <message>
        <source>trim</source>
        <translation>recorte</translation>
    </message>
    <message>
        <source>trimmed from the end of the walk</source>
        <translation>recortado del extremo de la caminata</translation>
    </message>
    <message>
        <source>tune_norms</source>
        <translation>ajustar la normalización por lotes</translation>
    </message>
    <message>
        <source>tuned_blocks</source>
        <translation>bloques ajustados</translation>
    </message>
    <message>
        <source>turn</source>
        <translation>giro</translation>
    </message>
    <message>
        <source>two_layers</source>
        <translation>dos capas</translation>
    </message>
    <message>
        <source>unit</source>
        <translation>unidad</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>validación</translation>
    </message>
    <message>
        <source>variations</source>
        <translation>variaciones</translation>
    </message>
    <message>
        <source>video</source>
        <translation>vídeo</translation>
    </message>
    <message>
        <source>walks, labels, scores or keyframes</source>
        <translation>caminatas, etiquetas, puntuaciones ni fotogramas clave</translation>
    </message>
    <message>
        <source>warp_chance</source>
        <translation>probabilidad de deformación</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>peso</translation>
    </message>
    <message>
        <source>weight_decay</source>
        <translation>decaim. de pesos</translation>
    </message>
    <message>
        <source>weights</source>
        <translation>pesos</translation>
    </message>
    <message>
        <source>widening</source>
        <translation>ensanchamiento</translation>
    </message>
    <message>
        <source>width</source>
        <translation>anchura</translation>
    </message>
    <message>
        <source>windows</source>
        <translation>ventanas</translation>
    </message>
    <message>
        <source>windows_per_class</source>
        <translation>ventanas por clase</translation>
    </message>
    <message>
        <source>zoom</source>
        <translation>ampliación</translation>
    </message>
    <message>
        <source>{:.0f} min</source>
        <translation>{:.0f} min</translation>
    </message>
    <message>
        <source>{:.0f}% at random</source>
        <translation>{:.0f} % al azar</translation>
    </message>
    <message>
        <source>{} (published)</source>
        <translation>{} (publicado)</translation>
    </message>
    <message>
        <source>{} It may hold {}, so delete that run&apos;s folder first.</source>
        <translation>{} Puede contener a {}, así que elimine antes la carpeta de esa ejecución.</translation>
    </message>
    <message>
        <source>{} The last good checkpoint is kept.</source>
        <translation>{} Se conserva el último punto de control válido.</translation>
    </message>
    <message>
        <source>{} already holds other files. Give the demo a folder of its own.</source>
        <translation>{} ya contiene otros archivos. Dé a la demostración una carpeta propia.</translation>
    </message>
    <message>
        <source>{} and {} more</source>
        <translation>{} y {} más</translation>
    </message>
    <message>
        <source>{} does not answer.</source>
        <translation>{} no responde.</translation>
    </message>
    <message>
        <source>{} does not belong to this run.</source>
        <translation>{} no pertenece a esta ejecución.</translation>
    </message>
    <message>
        <source>{} does not describe a detector.</source>
        <translation>{} no describe un detector.</translation>
    </message>
    <message>
        <source>{} does not exist.</source>
        <translation>{} no existe.</translation>
    </message>
    <message>
        <source>{} does not fit the network: it has no tensor {}.</source>
        <translation>{} no encaja con la red: no tiene el tensor {}.</translation>
    </message>
    <message>
        <source>{} does not fit the network: {} has the shape {}, not {}.</source>
        <translation>{} no encaja con la red: {} tiene la forma {}, no {}.</translation>
    </message>
    <message>
        <source>{} does not fit, and gives no labels to: {}.</source>
        <translation>{} no encaja, y no da etiquetas a: {}.</translation>
    </message>
    <message>
        <source>{} does not hold regions.</source>
        <translation>{} no contiene regiones.</translation>
    </message>
    <message>
        <source>{} does not show whether its pictures count the frames of {} from 0, as CVAT does, or from 1, as FFmpeg does. Say which with --count-from.</source>
        <translation>{} no indica si sus imágenes cuentan los fotogramas de {} desde 0, como CVAT, o desde 1, como FFmpeg. Indíquelo con --count-from.</translation>
    </message>
    <message>
        <source>{} fits no name, such as {}. It must cover the whole name without its extension.</source>
        <translation>{} no encaja con ningún nombre, como {}. Debe abarcar todo el nombre sin su extensión.</translation>
    </message>
    <message>
        <source>{} gives no labels to: {}.</source>
        <translation>{} no da etiquetas a: {}.</translation>
    </message>
    <message>
        <source>{} gives track {} two boxes in frame {}, counting from 0.</source>
        <translation>{} da a la trayectoria {} dos cajas en el fotograma {}, contando desde 0.</translation>
    </message>
    <message>
        <source>{} has a box in frame {}, and counted from {}, {} has frames {} to {}.</source>
        <translation>{} tiene una caja en el fotograma {} y, contando desde {}, {} tiene los fotogramas {} a {}.</translation>
    </message>
    <message>
        <source>{} has been changed since, by extraction or by another program.</source>
        <translation>{} ha cambiado desde entonces, por una extracción o por otro programa.</translation>
    </message>
    <message>
        <source>{} has changed since it was imported. Import it again.</source>
        <translation>{} ha cambiado desde que se importó. Impórtelo de nuevo.</translation>
    </message>
    <message>
        <source>{} has changed since it was imported. {}</source>
        <translation>{} ha cambiado desde que se importó. {}</translation>
    </message>
    <message>
        <source>{} has format version {}, and this Amble reads up to {}. Update Amble.</source>
        <translation>{} tiene la versión de formato {}, y este Amble lee hasta la {}. Actualice Amble.</translation>
    </message>
    <message>
        <source>{} has frames 0 to {}; there is no frame {}.</source>
        <translation>{} tiene los fotogramas 0 a {}; no existe el fotograma {}.</translation>
    </message>
    <message>
        <source>{} has frames of {}×{}; a side must be from 1 to {} pixels.</source>
        <translation>{} tiene fotogramas de {}×{}; cada lado debe medir de 1 a {} píxeles.</translation>
    </message>
    <message>
        <source>{} has more than the limit of {} cells.</source>
        <translation>{} supera el límite de {} celdas.</translation>
    </message>
    <message>
        <source>{} has more than the limit of {} frames. Cut it into parts.</source>
        <translation>{} supera el límite de {} fotogramas. Córtelo en partes.</translation>
    </message>
    <message>
        <source>{} has no boxes of people, so {} stays as it is.</source>
        <translation>{} no tiene cajas de personas, así que {} se queda como está.</translation>
    </message>
    <message>
        <source>{} has no frame that can be decoded.</source>
        <translation>{} no tiene ningún fotograma que se pueda decodificar.</translation>
    </message>
    <message>
        <source>{} has no header row. It needs a column named video, and one for each label, as in: video,person</source>
        <translation>{} no tiene fila de encabezado. Necesita una columna llamada video y otra por cada etiqueta, como en: video,person</translation>
    </message>
    <message>
        <source>{} has no video stream.</source>
        <translation>{} no tiene pista de vídeo.</translation>
    </message>
    <message>
        <source>{} has no walk that is good enough to enrol: {}.</source>
        <translation>{} no tiene ninguna caminata lo bastante buena para registrarla: {}.</translation>
    </message>
    <message>
        <source>{} has no walk{} of {} s or more in which the whole person is seen.</source>
        <translation>{} no tiene ninguna caminata{} de {} s o más en la que se vea a la persona entera.</translation>
    </message>
    <message>
        <source>{} has several tasks, and a &lt;{}&gt; that belongs to none of them.</source>
        <translation>{} tiene varias tareas y un &lt;{}&gt; que no pertenece a ninguna.</translation>
    </message>
    <message>
        <source>{} has stopped sending.</source>
        <translation>{} ha dejado de emitir.</translation>
    </message>
    <message>
        <source>{} has the classes {}. Say which are people.</source>
        <translation>{} tiene las clases {}. Indique cuáles son personas.</translation>
    </message>
    <message>
        <source>{} has the {} checksum {}, not {}. It was not installed.</source>
        <translation>{} tiene la suma {} {}, no {}. No se instaló.</translation>
    </message>
    <message>
        <source>{} has too few boxes for the run&apos;s walks.</source>
        <translation>{} tiene menos cajas de las que necesitan las caminatas de la ejecución.</translation>
    </message>
    <message>
        <source>{} has tracks that you edited or imported, which {} would replace. Allow that with --replace.</source>
        <translation>{} tiene trayectorias que usted editó o importó, y {} las reemplazaría. Permítalo con --replace.</translation>
    </message>
    <message>
        <source>{} has two columns named {}.</source>
        <translation>{} tiene dos columnas llamadas {}.</translation>
    </message>
    <message>
        <source>{} holds a file that cannot be unpacked safely: &apos;{}&apos;.</source>
        <translation>{} contiene un archivo que no se puede extraer con seguridad: &apos;{}&apos;.</translation>
    </message>
    <message>
        <source>{} holds boxes in several formats: {}. Name the one to read.</source>
        <translation>{} contiene cajas en varios formatos: {}. Indique cuál leer.</translation>
    </message>
    <message>
        <source>{} holds no boxes in {}.</source>
        <translation>{} no contiene cajas en {}.</translation>
    </message>
    <message>
        <source>{} holds no images.</source>
        <translation>{} no contiene imágenes.</translation>
    </message>
    <message>
        <source>{} holds no settings.</source>
        <translation>{} no contiene ajustes.</translation>
    </message>
    <message>
        <source>{} holds no silhouettes: they are an array of frames × height × width, of uint8, in C order.</source>
        <translation>{} no contiene siluetas: son una matriz de fotogramas × alto × ancho, de uint8, en orden C.</translation>
    </message>
    <message>
        <source>{} holds no videos and no folders of frames.</source>
        <translation>{} no contiene vídeos ni carpetas de fotogramas.</translation>
    </message>
    <message>
        <source>{} is a detector, so it names no walks. Its mAP is {:.2f}. To extract with it, choose the detector {}.</source>
        <translation>{} es un detector, así que no identifica caminatas. Su mAP es {:.2f}. Para extraer con él, elija el detector {}.</translation>
    </message>
    <message>
        <source>{} is damaged or is no image.</source>
        <translation>{} está dañado o no es una imagen.</translation>
    </message>
    <message>
        <source>{} is damaged, or is not a checkpoint of float tensors in PyTorch&apos;s older format.</source>
        <translation>{} está dañado o no es un punto de control de tensores de coma flotante en el formato antiguo de PyTorch.</translation>
    </message>
    <message>
        <source>{} is damaged, or is not a pickle of one NumPy array.</source>
        <translation>{} está dañado o no es un pickle de una sola matriz de NumPy.</translation>
    </message>
    <message>
        <source>{} is damaged: a video has no hash.</source>
        <translation>{} está dañado: un vídeo no tiene huella.</translation>
    </message>
    <message>
        <source>{} is damaged: a walk has no video.</source>
        <translation>{} está dañado: una caminata no tiene vídeo.</translation>
    </message>
    <message>
        <source>{} is damaged: frame {} cannot be decoded.</source>
        <translation>{} está dañado: no se puede decodificar el fotograma {}.</translation>
    </message>
    <message>
        <source>{} is damaged: it cannot be decompressed.</source>
        <translation>{} está dañado: no se puede descomprimir.</translation>
    </message>
    <message>
        <source>{} is damaged: its header is not that of a safetensors file.</source>
        <translation>{} está dañado: su cabecera no es la de un archivo safetensors.</translation>
    </message>
    <message>
        <source>{} is damaged: its tracks, walks and labels do not agree.</source>
        <translation>{} está dañado: sus trayectorias, caminatas y etiquetas no concuerdan.</translation>
    </message>
    <message>
        <source>{} is damaged: {}</source>
        <translation>{} está dañado: {}</translation>
    </message>
    <message>
        <source>{} is damaged: {} cannot be unpacked.</source>
        <translation>{} está dañado: no se puede descomprimir {}.</translation>
    </message>
    <message>
        <source>{} is damaged: {}.</source>
        <translation>{} está dañado: {}.</translation>
    </message>
    <message>
        <source>{} is empty or is not an Amble database.</source>
        <translation>{} está vacío o no es una base de datos de Amble.</translation>
    </message>
    <message>
        <source>{} is empty.</source>
        <translation>{} está vacío.</translation>
    </message>
    <message>
        <source>{} is for pictures of {}×{}, and {} is {}×{}.</source>
        <translation>{} es para imágenes de {}×{}, y {} es de {}×{}.</translation>
    </message>
    <message>
        <source>{} is gone. Import it from its new place, and it keeps its tracks and labels.</source>
        <translation>{} ya no está. Impórtelo desde su nueva ubicación y conservará sus trayectorias y etiquetas.</translation>
    </message>
    <message>
        <source>{} is held by another program. Try again when it is done.</source>
        <translation>Otro programa está usando {}. Inténtelo de nuevo cuando termine.</translation>
    </message>
    <message>
        <source>{} is larger than the limit of {} for {}.</source>
        <translation>{} supera el límite de {} para {}.</translation>
    </message>
    <message>
        <source>{} is longer than the limit of {} hours. Cut it into parts.</source>
        <translation>{} supera el límite de {} horas. Córtelo en partes.</translation>
    </message>
    <message>
        <source>{} is named after no video of the project. Import the video first, or say which it is.</source>
        <translation>El nombre de {} no corresponde a ningún vídeo del proyecto. Importe antes el vídeo o indique cuál es.</translation>
    </message>
    <message>
        <source>{} is no xlsx workbook, or it is damaged or has a password. Save it again as xlsx or CSV.</source>
        <translation>{} no es un libro xlsx, o está dañado o tiene contraseña. Guárdelo de nuevo como xlsx o CSV.</translation>
    </message>
    <message>
        <source>{} is no xlsx workbook. Save it again as xlsx or CSV.</source>
        <translation>{} no es un libro xlsx. Guárdelo de nuevo como xlsx o CSV.</translation>
    </message>
    <message>
        <source>{} is not CVAT&apos;s: it has no &lt;annotations&gt;.</source>
        <translation>{} no es de CVAT: no tiene &lt;annotations&gt;.</translation>
    </message>
    <message>
        <source>{} is not MediaPipe&apos;s pose network.</source>
        <translation>{} no es la red de pose de MediaPipe.</translation>
    </message>
    <message>
        <source>{} is not RAFT for {}×{} input.</source>
        <translation>{} no es RAFT para entradas de {}×{}.</translation>
    </message>
    <message>
        <source>{} is not UTF-8 text. Save it again as UTF-8.</source>
        <translation>{} no es texto UTF-8. Guárdelo de nuevo como UTF-8.</translation>
    </message>
    <message>
        <source>{} is not VOC&apos;s: it has no &lt;annotation&gt;.</source>
        <translation>{} no es de VOC: no tiene &lt;annotation&gt;.</translation>
    </message>
    <message>
        <source>{} is not a YOLOX model for {}×{} input.</source>
        <translation>{} no es un modelo YOLOX para entradas de {}×{}.</translation>
    </message>
    <message>
        <source>{} is not a checkpoint.</source>
        <translation>{} no es un punto de control.</translation>
    </message>
    <message>
        <source>{} is not a model that Amble has exported.</source>
        <translation>{} no es un modelo exportado por Amble.</translation>
    </message>
    <message>
        <source>{} is not a plain file.</source>
        <translation>{} no es un archivo normal.</translation>
    </message>
    <message>
        <source>{} is not a video, or it is damaged or cut short.</source>
        <translation>{} no es un vídeo, o está dañado o truncado.</translation>
    </message>
    <message>
        <source>{} is not an Amble project. `amble import` makes one.</source>
        <translation>{} no es un proyecto de Amble. `amble import` crea uno.</translation>
    </message>
    <message>
        <source>{} is not sound COCO: {}</source>
        <translation>{} no es COCO válido: {}</translation>
    </message>
    <message>
        <source>{} is of the same frames as {}, so it is left out.</source>
        <translation>{} trata de los mismos fotogramas que {}, así que se omite.</translation>
    </message>
    <message>
        <source>{} is the same as {}, which the project already holds.</source>
        <translation>{} es igual que {}, que ya está en el proyecto.</translation>
    </message>
    <message>
        <source>{} lists both {} and {}. Export each video on its own.</source>
        <translation>{} incluye tanto {} como {}. Exporte cada vídeo por separado.</translation>
    </message>
    <message>
        <source>{} of {} folds, {}</source>
        <translation>{} de {} pliegues, {}</translation>
    </message>
    <message>
        <source>{} test walk(s) were too short or unreadable, and count as wrong.</source>
        <translation>{} caminata(s) de prueba eran demasiado breves o ilegibles, y cuentan como errores.</translation>
    </message>
    <message>
        <source>{} to {}</source>
        <translation>{} a {}</translation>
    </message>
    <message>
        <source>{} trains a detector, which has no ranks to compare. Use `amble train`.</source>
        <translation>{} entrena un detector, que no tiene rangos que comparar. Use `amble train`.</translation>
    </message>
    <message>
        <source>{} unpacks to more than the limit of {} MiB for a table.</source>
        <translation>{} descomprimido supera el límite de {} MiB para una tabla.</translation>
    </message>
    <message>
        <source>{} uses the codec {}, which cannot be decoded.</source>
        <translation>{} usa el códec {}, que no se puede decodificar.</translation>
    </message>
    <message>
        <source>{} video(s) have no walks, so they are in no score.</source>
        <translation>{} vídeo(s) no tienen caminatas, así que no cuentan en ningún resultado.</translation>
    </message>
    <message>
        <source>{} video(s) seem to be copies of others, and are split as one with them.</source>
        <translation>{} vídeo(s) parecen copias de otros, y en la partición van junto con ellos.</translation>
    </message>
    <message>
        <source>{} walk(s) are left out of training because they share a {} with the test side.</source>
        <translation>{} caminata(s) quedan fuera del entrenamiento porque comparten {} con el conjunto de prueba.</translation>
    </message>
    <message>
        <source>{} walk(s) are too short or poor to enrol.</source>
        <translation>{} caminata(s) son demasiado cortas o deficientes para registrarlas.</translation>
    </message>
    <message>
        <source>{} walk(s) have no {} label and are not used.</source>
        <translation>{} caminata(s) no tienen la etiqueta {} y no se usan.</translation>
    </message>
    <message>
        <source>{} was enrolled from {} under another run. Enrol them again for this one.</source>
        <translation>{} se registró a partir de {} con otra ejecución. Regístrelo de nuevo para esta.</translation>
    </message>
    <message>
        <source>{} would pass the limit of {} walks in a project. Start another.</source>
        <translation>{} superaría el límite de {} caminatas por proyecto. Empiece otro.</translation>
    </message>
    <message>
        <source>{} {}, but walks like {} ({:.2f} against {:.2f})</source>
        <translation>{} {}, pero camina como {} ({:.2f} frente a {:.2f})</translation>
    </message>
    <message>
        <source>{}, a track&apos;s id</source>
        <translation>{}, el id de una trayectoria</translation>
    </message>
    <message>
        <source>{}, annotation {}</source>
        <translation>{}, anotación {}</translation>
    </message>
    <message>
        <source>{}, by always naming the commonest of {} values of {}</source>
        <translation>{}, al nombrar siempre el más común de los {} valores de {}</translation>
    </message>
    <message>
        <source>{}, cell {}: it holds an error, or a formula that has not been worked out. Save it again from a spreadsheet.</source>
        <translation>{}, celda {}: contiene un error o una fórmula sin calcular. Guárdelo de nuevo desde una hoja de cálculo.</translation>
    </message>
    <message>
        <source>{}, frame {}</source>
        <translation>{}, fotograma {}</translation>
    </message>
    <message>
        <source>{}, image {}</source>
        <translation>{}, imagen {}</translation>
    </message>
    <message>
        <source>{}, line {}</source>
        <translation>{}, línea {}</translation>
    </message>
    <message>
        <source>{}, line {}: Amble cannot use the layer [{}] with {}={}.</source>
        <translation>{}, línea {}: Amble no puede usar la capa [{}] con {}={}.</translation>
    </message>
    <message>
        <source>{}, line {}: it is not sound XML: {}.</source>
        <translation>{}, línea {}: no es XML válido: {}.</translation>
    </message>
    <message>
        <source>{}, line {}: this is no Darknet layout.</source>
        <translation>{}, línea {}: esto no es una estructura de Darknet.</translation>
    </message>
    <message>
        <source>{}, line {}: {}.</source>
        <translation>{}, línea {}: {}.</translation>
    </message>
    <message>
        <source>{}, named by {}</source>
        <translation>{}, identificadas por {}</translation>
    </message>
    <message>
        <source>{}, row {}: a quote is never closed.</source>
        <translation>{}, fila {}: hay unas comillas sin cerrar.</translation>
    </message>
    <message>
        <source>{}, row {}: there are more cells than the header has. Put quotes around a value that holds the separator.</source>
        <translation>{}, fila {}: hay más celdas que en el encabezado. Ponga entre comillas los valores que contengan el separador.</translation>
    </message>
    <message>
        <source>{}, track {}</source>
        <translation>{}, trayectoria {}</translation>
    </message>
    <message>
        <source>{}: &apos;{}&apos; is not a number.</source>
        <translation>{}: «{}» no es un número.</translation>
    </message>
    <message>
        <source>{}: &apos;{}&apos; is not a whole number.</source>
        <translation>{}: «{}» no es un número entero.</translation>
    </message>
    <message>
        <source>{}: OpenCV failed in {}: {}</source>
        <translation>{}: OpenCV falló en {}: {}</translation>
    </message>
    <message>
        <source>{}: YOLO&apos;s boxes are in shares of the picture, and this one seems to be in pixels.</source>
        <translation>{}: las cajas de YOLO van en proporciones de la imagen, y esta parece estar en píxeles.</translation>
    </message>
    <message>
        <source>{}: a detector&apos;s boxes do not move with its pictures, so only gain and erase can augment them.</source>
        <translation>{}: las cajas de un detector no se mueven con sus imágenes, así que solo gain y erase pueden aumentarlas.</translation>
    </message>
    <message>
        <source>{}: a line needs a class, a centre and a size.</source>
        <translation>{}: una línea necesita una clase, un centro y un tamaño.</translation>
    </message>
    <message>
        <source>{}: a recipe has no table [{}].{}</source>
        <translation>{}: una receta no tiene la tabla [{}].{}</translation>
    </message>
    <message>
        <source>{}: a row needs frame, track, left, top, width and height.</source>
        <translation>{}: una fila necesita fotograma, trayectoria, izquierda, arriba, anchura y altura.</translation>
    </message>
    <message>
        <source>{}: found nobody walking.</source>
        <translation>{}: no se encontró a nadie caminando.</translation>
    </message>
    <message>
        <source>{}: frameRate is &apos;{}&apos;, which is no number.</source>
        <translation>{}: frameRate es «{}», que no es un número.</translation>
    </message>
    <message>
        <source>{}: its image is not listed.</source>
        <translation>{}: su imagen no figura en la lista.</translation>
    </message>
    <message>
        <source>{}: left out {} ({}).</source>
        <translation>{}: se omitieron {} ({}).</translation>
    </message>
    <message>
        <source>{}: rows {} and {} both fit {}, and give it different labels.</source>
        <translation>{}: las filas {} y {} corresponden a {} y le dan etiquetas distintas.</translation>
    </message>
    <message>
        <source>{}: the frame rate ({}) is {}; it must be from {} to {}.</source>
        <translation>{}: los fotogramas por segundo ({}) son {}; deben estar entre {} y {}.</translation>
    </message>
    <message>
        <source>{}: the name &apos;{}&apos; is empty, or is given twice in different letter case.</source>
        <translation>{}: el nombre «{}» está vacío, o aparece dos veces con distintas mayúsculas.</translation>
    </message>
    <message>
        <source>{}: the picture {} is no frame of {}.</source>
        <translation>{}: la imagen {} no es un fotograma de {}.</translation>
    </message>
    <message>
        <source>{}: the pictures {} and {} have one number. Import one video at a time.</source>
        <translation>{}: las imágenes {} y {} tienen el mismo número. Importe un vídeo cada vez.</translation>
    </message>
    <message>
        <source>{}: the representation frames and the network yolo-squeezenet go only with each other.</source>
        <translation>{}: la representación frames y la red yolo-squeezenet solo pueden ir juntas.</translation>
    </message>
    <message>
        <source>{}: there is no setting &apos;{}&apos;.{}</source>
        <translation>{}: no existe el ajuste «{}».{}</translation>
    </message>
    <message>
        <source>{}: this is a polygon or a pose. Export boxes.</source>
        <translation>{}: esto es un polígono o una pose. Exporte cajas.</translation>
    </message>
    <message>
        <source>{}: took its only class, &apos;{}&apos;, for people.</source>
        <translation>{}: se tomó su única clase, «{}», por personas.</translation>
    </message>
    <message>
        <source>{}: {} must be a number from {} to {}.</source>
        <translation>{}: {} debe ser un número de {} a {}.</translation>
    </message>
    <message>
        <source>{}: {} must be a number, a text, true or false.</source>
        <translation>{}: {} debe ser un número, un texto, true o false.</translation>
    </message>
    <message>
        <source>{}: {} must be a text in quotes.</source>
        <translation>{}: {} debe ser un texto entre comillas.</translation>
    </message>
    <message>
        <source>{}: {} must be a whole number from {} to {}.</source>
        <translation>{}: {} debe ser un número entero de {} a {}.</translation>
    </message>
    <message>
        <source>{}: {} must be one of {}.{}</source>
        <translation>{}: {} debe ser uno de estos: {}.{}</translation>
    </message>
    <message>
        <source>{}: {} must be true or false.</source>
        <translation>{}: {} debe ser true o false.</translation>
    </message>
</context>
</TS>
