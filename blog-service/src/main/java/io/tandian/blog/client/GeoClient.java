package io.tandian.blog.client;

import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;

@FeignClient("geo-service")
public interface GeoClient {

    @GetMapping("/internal/shops/{id}/exists")
    boolean shopExists(@PathVariable long id);
}
