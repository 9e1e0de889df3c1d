<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>spindrift</groupId>
    <artifactId>spindrift</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>farm</artifactId>

  <dependencies>
    <dependency>
      <groupId>spindrift</groupId>
      <artifactId>film</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>spindrift</groupId>
      <artifactId>encoder</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.temporal</groupId>
      <artifactId>temporal-sdk</artifactId>
      <version>${temporal.version}</version>
    </dependency>
    <dependency>
      <groupId>io.temporal</groupId>
      <artifactId>temporal-envconfig</artifactId>
      <version>${temporal.version}</version>
    </dependency>
    <!-- Temporal's own log is silenced: it is noisy, and the farm words what matters. -->
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>${slf4j.version}</version>
      <scope>runtime</scope>
    </dependency>
  </dependencies>
</project>
