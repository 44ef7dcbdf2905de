<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sova-patch">
    <comment>Sova translation</comment>
    <comment xml:lang="uk">Переклад Sova</comment>
    <icon name="sova"/>
    <glob pattern="*.sova"/>
  </mime-type>
</mime-info>
