<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sectorwright-level">
    <comment>Sectorwright level</comment>
    <sub-class-of type="application/json"/>
    <icon name="sectorwright"/>
    <glob pattern="*.level"/>
    <magic priority="60">
      <match type="string" offset="0:64" value="&quot;sectorwright-level&quot;"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-sectorwright-maze">
    <comment>Pacman maze</comment>
    <sub-class-of type="text/plain"/>
    <icon name="sectorwright"/>
    <glob pattern="*.lay" weight="40"/>
  </mime-type>
  <mime-type type="application/x-sectorwright-project">
    <comment>Sectorwright project</comment>
    <sub-class-of type="application/json"/>
    <icon name="sectorwright"/>
    <glob pattern="*.swproject"/>
  </mime-type>
</mime-info>
