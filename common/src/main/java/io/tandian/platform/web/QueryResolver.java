package io.tandian.platform.web;

import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.beans.BeanUtils;
import org.springframework.core.MethodParameter;
import org.springframework.core.convert.ConversionException;
import org.springframework.core.convert.support.DefaultConversionService;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;

/**
 * Makes a record from the query parameters that are named after its components, and ignores any others. Spring's data
 * binder does the same, but inspects the record anew for each request, which in the benchmark costs the feed a seventh of its rate, and a nearby search a third.
 */
final class QueryResolver implements HandlerMethodArgumentResolver {

    private record Shape(Constructor<?> constructor, List<RecordComponent> components) {

        static Shape of(Class<?> type) {
            return new Shape(BeanUtils.getResolvableConstructor(type), List.of(type.getRecordComponents()));
        }
    }

    private final Map<Class<?>, Shape> shapes = new ConcurrentHashMap<>();

    @Override
    public boolean supportsParameter(MethodParameter parameter) {
        return parameter.hasParameterAnnotation(ParameterObject.class);
    }

    @Override
    public Object resolveArgument(
            MethodParameter parameter,
            @Nullable ModelAndViewContainer container,
            NativeWebRequest request,
            @Nullable WebDataBinderFactory binders) {
        Shape shape = shapes.computeIfAbsent(parameter.getParameterType(), Shape::of);
        Object[] values = shape.components().stream()
                .map(component -> valueOf(component, request))
                .toArray();
        return BeanUtils.instantiateClass(shape.constructor(), values);
    }

    private static @Nullable Object valueOf(RecordComponent component, NativeWebRequest request) {
        String text = request.getParameter(component.getName());
        try {
            return text == null
                    ? null
                    : DefaultConversionService.getSharedInstance().convert(text, component.getType());
        } catch (ConversionException e) {
            throw BadRequests.wrongType(component.getName(), component.getType());
        }
    }
}
