<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="sprites" tilewidth="8" tileheight="8" tilecount="64" columns="8">
 <image source="sprites.png" width="64" height="64"/>
 <tile id="0" type="Start"/>
 <tile id="13" type="Coin"/>
 <tile id="16" type="Slime"/>
 <tile id="18" type="Bug"/>
 <tile id="20" type="Rat"/>
 <tile id="23" type="Fish"/>
 <tile id="24" type="Bat"/>
 <tile id="27" type="Drip"/>
 <tile id="29" type="Spring"/>
 <tile id="31" type="Sign">
  <properties>
   <property name="text" value="HELLO"/>
  </properties>
 </tile>
 <tile id="32" type="King"/>
 <tile id="36" type="End"/>
 <tile id="39" type="Key"/>
 <tile id="40" type="Health"/>
 <tile id="42" type="Checkpoint"/>
 <tile id="44" type="Raft"/>
 <tile id="45" type="Lift"/>
</tileset>
