package io.tandian.platform.web;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.swagger.v3.core.converter.ModelConverter;
import io.swagger.v3.core.util.Json;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.security.SecurityRequirement;
import io.tandian.common.identity.Caller;
import io.tandian.common.identity.Moderator;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.customizers.OperationCustomizer;
import org.springdoc.core.utils.SpringDocUtils;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.MethodParameter;
import org.springframework.util.StringUtils;

/** Derives from the code what the OpenAPI document says about logins and required fields. */
@Configuration(proxyBeanMethods = false)
class ApiDocumentConfiguration {

    ApiDocumentConfiguration() {
        SpringDocUtils.getConfig().addRequestWrapperToIgnore(Caller.class, Moderator.class);
    }

    /** The gateway, which merges the services' documents, defines the scheme. */
    @Bean
    OperationCustomizer callerNeedsToken() {
        return (operation, handler) -> {
            for (MethodParameter parameter : handler.getMethodParameters()) {
                if (parameter.getParameterType() == Caller.class || parameter.getParameterType() == Moderator.class) {
                    operation.addSecurityItem(new SecurityRequirement().addList("token"));
                    if (parameter.isOptional()) {
                        operation.addSecurityItem(new SecurityRequirement());
                    }
                }
            }
            return operation;
        };
    }

    @Bean
    ModelConverter fieldsAreRequiredUnlessNullable() {
        return (type, context, chain) -> {
            Schema<?> schema = chain.next().resolve(type, context, chain);
            Class<?> raw = Json.mapper().constructType(type.getType()).getRawClass();
            if (schema != null && raw.isRecord()) {
                String reference = schema.get$ref();
                Schema<?> model =
                        reference == null ? schema : context.getDefinedModels().get(StringUtils.getFilename(reference));
                if (model != null) {
                    model.setRequired(requiredFieldsOf(raw));
                }
            }
            return schema;
        };
    }

    private static List<String> requiredFieldsOf(Class<?> record) {
        return Arrays.stream(record.getRecordComponents())
                .filter(component -> !component.getAnnotatedType().isAnnotationPresent(Nullable.class))
                .flatMap(component -> component.getAccessor().isAnnotationPresent(JsonUnwrapped.class)
                        ? requiredFieldsOf(component.getType()).stream()
                        : Stream.of(component.getName()))
                .toList();
    }
}
