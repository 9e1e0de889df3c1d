<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>spindrift</groupId>
    <artifactId>spindrift</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>shot-scripts</artifactId>

  <dependencies>
    <dependency>
      <groupId>spindrift</groupId>
      <artifactId>world</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>spindrift</groupId>
      <artifactId>encoder</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.groovy</groupId>
      <artifactId>groovy</artifactId>
      <version>5.1.3</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-csv</artifactId>
      <version>1.14.1</version>
    </dependency>
  </dependencies>
</project>
