<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.tandian</groupId>
    <artifactId>deploy</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>rocketmq</artifactId>
  <description>The RocketMQ servers of the local stack, on a classpath of their own</description>

  <properties>
    <rocketmq.version>5.5.0</rocketmq.version>
  </properties>

  <!-- Only RocketMQ's proxy, which is not run here, uses gRPC's transport of 9 MB. -->
  <dependencies>
    <dependency>
      <groupId>org.apache.rocketmq</groupId>
      <artifactId>rocketmq-namesrv</artifactId>
      <version>${rocketmq.version}</version>
      <exclusions>
        <exclusion>
          <groupId>io.grpc</groupId>
          <artifactId>grpc-netty-shaded</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.apache.rocketmq</groupId>
      <artifactId>rocketmq-broker</artifactId>
      <version>${rocketmq.version}</version>
      <exclusions>
        <exclusion>
          <groupId>io.grpc</groupId>
          <artifactId>grpc-netty-shaded</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>
</project>
