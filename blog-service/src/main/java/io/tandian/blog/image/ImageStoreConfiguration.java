package io.tandian.blog.image;

import java.nio.file.Path;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class ImageStoreConfiguration {

    @Bean
    ImageStore imageStore(ImageSettings settings) {
        return settings.s3().bucket().isEmpty()
                ? new FolderStore(Path.of(settings.directory()))
                : new BucketStore(settings.s3());
    }
}
