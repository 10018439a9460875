<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>amble::ConfusionView</name>
    <message numerus="yes">
        <source>%n walk(s) of %1 predicted as %2</source>
        <translation>
            <numerusform>%n walk of %1 predicted as %2</numerusform>
            <numerusform>%n walks of %1 predicted as %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>amble::Document</name>
    <message numerus="yes">
        <source>%n video(s)</source>
        <translation>
            <numerusform>%n video</numerusform>
            <numerusform>%n videos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n video(s).</source>
        <translation>
            <numerusform>Added %n video.</numerusform>
            <numerusform>Added %n videos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Enrolled %n walk(s).</source>
        <translation>
            <numerusform>Enrolled %n walk.</numerusform>
            <numerusform>Enrolled %n walks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Erased %n walk(s) and their gallery entries.</source>
        <translation>
            <numerusform>Erased %n walk and their gallery entries.</numerusform>
            <numerusform>Erased %n walks and their gallery entries.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %n video(s).</source>
        <translation>
            <numerusform>Exported %n video.</numerusform>
            <numerusform>Exported %n videos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Extracted with %1: %n walk(s).</source>
        <translation>
            <numerusform>Extracted with %1: %n walk.</numerusform>
            <numerusform>Extracted with %1: %n walks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %n track(s).</source>
        <translation>
            <numerusform>Imported %n track.</numerusform>
            <numerusform>Imported %n tracks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Label %n walk(s)</source>
        <translation>
            <numerusform>Label %n walk</numerusform>
            <numerusform>Label %n walks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>amble::ImportDialog</name>
    <message numerus="yes">
        <source>%n video(s) found</source>
        <translation>
            <numerusform>%n video found</numerusform>
            <numerusform>%n videos found</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>amble::ReviewQueue</name>
    <message numerus="yes">
        <source>%n to look at, worst first.</source>
        <translation>
            <numerusform>%n to look at, worst first.</numerusform>
            <numerusform>%n to look at, worst first.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>amble::TrackActions</name>
    <message numerus="yes">
        <source>Followed for %n frame(s). Correct the box if needed, and press G to go on.</source>
        <translation>
            <numerusform>Followed for %n frame. Correct the box if needed, and press G to go on.</numerusform>
            <numerusform>Followed for %n frames. Correct the box if needed, and press G to go on.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>amble::WalkBrowser</name>
    <message numerus="yes">
        <source>%1 of %n walk(s)</source>
        <translation>
            <numerusform>%1 of %n walk</numerusform>
            <numerusform>%1 of %n walks</numerusform>
        </translation>
    </message>
</context>
</TS>
