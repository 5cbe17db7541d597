<?xml version="1.0"?>
<!-- Openbox's default click bindings reorder quick moves and clicks, so there are none. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <mouse/>
</openbox_config>
