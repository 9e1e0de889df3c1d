<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>spindrift</groupId>
    <artifactId>spindrift</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>encoder</artifactId>

  <properties>
    <javacpp.version>1.5.13</javacpp.version>
    <ffmpeg.version>8.0.1-${javacpp.version}</ffmpeg.version>
    <ffmpeg.platform>linux-x86_64</ffmpeg.platform>
  </properties>

  <dependencies>
    <dependency>
      <groupId>spindrift</groupId>
      <artifactId>core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.bytedeco</groupId>
      <artifactId>ffmpeg</artifactId>
      <version>${ffmpeg.version}</version>
    </dependency>
    <dependency>
      <groupId>org.bytedeco</groupId>
      <artifactId>ffmpeg</artifactId>
      <version>${ffmpeg.version}</version>
      <classifier>${ffmpeg.platform}-gpl</classifier>
    </dependency>
    <dependency>
      <groupId>org.bytedeco</groupId>
      <artifactId>javacpp</artifactId>
      <version>${javacpp.version}</version>
      <classifier>${ffmpeg.platform}</classifier>
    </dependency>
  </dependencies>
</project>
