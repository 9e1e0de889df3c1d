<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>spindrift</groupId>
    <artifactId>spindrift</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>test</artifactId>

  <properties>
    <!-- These tests often wait, and no other module is left to run beside them. -->
    <test.forks>2</test.forks>
  </properties>

  <dependencies>
    <dependency>
      <groupId>spindrift</groupId>
      <artifactId>capture-cli</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>spindrift</groupId>
      <artifactId>film</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>spindrift</groupId>
      <artifactId>encoder</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>spindrift</groupId>
      <artifactId>farm</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.temporal</groupId>
      <artifactId>temporal-testing</artifactId>
      <version>${temporal.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
