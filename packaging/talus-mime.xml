<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-talus-save">
    <comment>Talus world</comment>
    <icon name="talus"/>
    <magic><match type="string" offset="0" value="\x89TALUS\r\n"/></magic>
    <glob pattern="*.talus"/>
  </mime-type>
  <mime-type type="application/x-talus-recording">
    <comment>Talus recording</comment>
    <icon name="talus"/>
    <magic><match type="string" offset="0" value="\x89TAPES\r\n"/></magic>
  </mime-type>
</mime-info>
