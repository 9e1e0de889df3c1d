<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>spindrift</groupId>
    <artifactId>spindrift</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>games</artifactId>

  <dependencies>
    <dependency>
      <groupId>spindrift</groupId>
      <artifactId>titles</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.java-websocket</groupId>
      <artifactId>Java-WebSocket</artifactId>
      <version>1.6.0</version>
    </dependency>
  </dependencies>
</project>
