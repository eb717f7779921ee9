<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-estaminet">
    <comment>Estaminet game</comment>
    <comment xml:lang="fr">partie d’Estaminet</comment>
    <comment xml:lang="nl">Estaminet-spel</comment>
    <sub-class-of type="application/json"/>
    <icon name="estaminet"/>
    <glob pattern="*.estaminet"/>
  </mime-type>
</mime-info>
