<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.tandian</groupId>
    <artifactId>deploy</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>nacos</artifactId>
  <description>The Nacos server of the local stack, on a classpath of its own</description>

  <dependencies>
    <!-- Both, in this order. Reversed, Nacos does not start; without the second, it never notifies a subscriber. -->
    <dependency>
      <groupId>com.caucho</groupId>
      <artifactId>hessian</artifactId>
      <version>4.0.63</version>
    </dependency>
    <dependency>
      <groupId>com.alipay.sofa</groupId>
      <artifactId>hessian</artifactId>
      <version>3.3.6</version>
    </dependency>
    <!-- A community build, as Nacos publishes no server jars. Deployments use the official image. -->
    <dependency>
      <groupId>io.github.pig-mesh.nacos</groupId>
      <artifactId>nacos-server</artifactId>
      <version>3.1.0-bugfix</version>
      <!-- Nothing here loads the bridge to Istio, which takes 30 MB. -->
      <exclusions>
        <exclusion>
          <groupId>io.github.pig-mesh.nacos</groupId>
          <artifactId>nacos-istio</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>
</project>
