/* Quick ways through the calls that mypyc's code makes most often.

   A rule reads a dozen counters and stats by name for each attack, and CPython takes some 150
   instructions over each. Every shortcut here settles the plain case, and hands any other to the
   call that it replaces. On a compiler or a Python not named below, none applies.
   tests/test_build_shortcuts.py compares them with plain Python. */

#include <Python.h>
#include <CPy.h>

#if defined(__GNUC__) && PY_VERSION_HEX < 0x030E0000 && !defined(Py_GIL_DISABLED) \
    && !defined(Py_DEBUG) && SIZEOF_VOID_P == 8

#define SHARED static __attribute__((noinline, unused))
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define COLD __attribute__((cold))

/* Most of the generated code is for errors, huge integers and last references.
   This moves it out of the way. */
COLD __typeof__(CPy_AddTraceback) CPy_AddTraceback;
COLD __typeof__(CPy_TypeError) CPy_TypeError;
COLD __typeof__(CPy_TypeErrorTraceback) CPy_TypeErrorTraceback;
COLD __typeof__(CPy_AttributeError) CPy_AttributeError;
COLD __typeof__(_Py_Dealloc) _Py_Dealloc;
COLD __typeof__(CPyTagged_IncRef) CPyTagged_IncRef;
COLD __typeof__(CPyTagged_DecRef) CPyTagged_DecRef;
COLD __typeof__(CPyTagged_IsEq_) CPyTagged_IsEq_;
COLD __typeof__(CPyTagged_IsLt_) CPyTagged_IsLt_;
COLD __typeof__(CPyTagged_Add_) CPyTagged_Add_;
COLD __typeof__(CPyTagged_Subtract_) CPyTagged_Subtract_;

/* A module's top level is long and runs once. Optimising it would only slow the build. */
#ifndef __clang__
#define RUNS_ONCE(function) __attribute__((optimize("O0"), noinline)) char function(void);
#endif

/* The trashcan guards against long chains of objects, and no compiled class forms one. */
#undef CPy_TRASHCAN_BEGIN
#undef CPy_TRASHCAN_END
#define CPy_TRASHCAN_BEGIN(op, dealloc)
#define CPy_TRASHCAN_END(op)

/* References. Rules make and drop dozens of short lists and empty dicts for each attack, so a few
   are kept, emptied, for the next use. The build's several C files share them. */

enum { SPARES_KEPT = 32, LARGEST_SPARE = 16 };

typedef struct {
    int count;
    PyObject *kept[SPARES_KEPT];
} Spares;

__attribute__((weak)) Spares spare_lists, spare_dicts;

static inline void keep(Spares *spares, PyObject *container) {
    if (spares->count < SPARES_KEPT)
        spares->kept[spares->count++] = container;
    else
        Py_DECREF(container);
}

/* Its last reference is gone. */
SHARED void release(PyObject *object) {
    if (PyList_CheckExact(object) && ((PyListObject *)object)->allocated <= LARGEST_SPARE) {
        Py_SET_REFCNT(object, 1);
        while (Py_SIZE(object)) {
            Py_SET_SIZE(object, Py_SIZE(object) - 1);
            Py_XDECREF(((PyListObject *)object)->ob_item[Py_SIZE(object)]);
        }
        keep(&spare_lists, object);
    } else if (PyDict_CheckExact(object) && !((PyDictObject *)object)->ma_used) {
        Py_SET_REFCNT(object, 1);
        keep(&spare_dicts, object);
    } else {
        Py_TYPE(object)->tp_dealloc(object);
    }
}

/* NULL if there is none. One that `gc.get_objects` has handed to somebody is left to them.
   A dict keeps its length where a list does. */
static inline PyObject *spare(Spares *spares) {
    PyObject *found = spares->count ? spares->kept[--spares->count] : NULL;
    if (likely(!found || (Py_REFCNT(found) == 1 && !((PyVarObject *)found)->ob_size)))
        return found;
    Py_DECREF(found);
    return NULL;
}

SHARED PyObject *empty_list(void) { return spare(&spare_lists) ?: PyList_New(0); }
SHARED PyObject *empty_dict(void) { return spare(&spare_dicts) ?: PyDict_New(); }

/* Knowing that an object is alive lets the compiler cancel a hold against the drop after it. */
ALWAYS_INLINE void hold(PyObject *object) {
    if (object->ob_refcnt <= 0)
        __builtin_unreachable();
    Py_INCREF(object);
}

ALWAYS_INLINE void drop(PyObject *object) {
#if PY_VERSION_HEX >= 0x030C0000
    if (_Py_IsImmortal(object))
        return;
#endif
    if (unlikely(--object->ob_refcnt == 0))
        release(object);
}

#undef CPy_INCREF
#undef CPy_INCREF_NO_IMM
#undef CPy_DECREF_NO_IMM
#undef Py_DECREF
#define CPy_INCREF(object) hold((PyObject *)(object))
#define CPy_INCREF_NO_IMM(object) hold((PyObject *)(object))
#define CPy_DECREF_NO_IMM(object) drop((PyObject *)(object))
#define Py_DECREF(object) drop((PyObject *)(object))

/* Calls */

/* An action's rules are reached as Python objects, though they are compiled. */
static inline PyObject *call(PyObject *callee, PyObject *const *args, size_t count, PyObject *keys) {
    if (!PyCFunction_CheckExact(callee) || PyCFunction_GET_FLAGS(callee) != (METH_FASTCALL | METH_KEYWORDS))
        return PyObject_Vectorcall(callee, args, count, keys);
    PyObject *(*function)(PyObject *, PyObject *const *, Py_ssize_t, PyObject *) =
        (void *)PyCFunction_GET_FUNCTION(callee);
    return function(PyCFunction_GET_SELF(callee), args, PyVectorcall_NARGS(count), keys);
}

/* Integers */

enum { LOWEST_KEPT = -64, INTS_KEPT = 2048 };
static PyObject *kept_ints[INTS_KEPT];

SHARED PyObject *make_int(int64_t value) {
    PyObject *made = PyLong_FromLongLong(value);
    if ((uint64_t)value - LOWEST_KEPT < INTS_KEPT)
        kept_ints[value - LOWEST_KEPT] = Py_XNewRef(made);
    return made;
}

static inline PyObject *box(int64_t value) {
    uint64_t slot = (uint64_t)value - LOWEST_KEPT;
    return likely(slot < INTS_KEPT && kept_ints[slot]) ? Py_NewRef(kept_ints[slot]) : make_int(value);
}

SHARED PyObject *box_tagged(CPyTagged value) {
    if (likely(CPyTagged_CheckShort(value)))
        return box(CPyTagged_ShortAsSsize_t(value));
    return CPyTagged_StealAsObject(value);
}

static inline CPyTagged multiply(CPyTagged a, CPyTagged b) {
    Py_ssize_t product;
    if (likely(CPyTagged_CheckShort(a | b)
               && !__builtin_mul_overflow((Py_ssize_t)a, CPyTagged_ShortAsSsize_t(b), &product)))
        return product;
    return CPyTagged_Multiply_(a, b);
}

static inline int64_t divide(int64_t a, int64_t b) {
    if (likely((uint64_t)(a | b) >> 32 == 0 && b))
        return (uint32_t)a / (uint32_t)b;
    return CPyInt64_Divide(a, b);
}

/* Strings */

static inline char same_text(PyObject *a, PyObject *b) {
    if (a == b)
        return 1;
    if (PyUnicode_GET_LENGTH(a) != PyUnicode_GET_LENGTH(b))
        return 0;
    return !(PyUnicode_CHECK_INTERNED(a) && PyUnicode_CHECK_INTERNED(b)) && CPyStr_Equal(a, b);
}

/* The hash of a string that knows it, of a small integer or of an object that is only equal to
   itself; else -1. */
ALWAYS_INLINE Py_hash_t quick_hash(PyObject *key) {
    if (likely(PyUnicode_CheckExact(key)))
        return ((PyASCIIObject *)key)->hash;
    if (PyLong_CheckExact(key)) {
        PyLongObject *number = (PyLongObject *)key;
#if PY_VERSION_HEX >= 0x030C0000
        if (!PyUnstable_Long_IsCompact(number))
            return -1;
        Py_ssize_t value = PyUnstable_Long_CompactValue(number);
#else
        if ((size_t)(Py_SIZE(key) + 1) > 2)
            return -1;
        Py_ssize_t value = Py_SIZE(key) ? Py_SIZE(key) * (Py_ssize_t)number->ob_digit[0] : 0;
#endif
        return value == -1 ? -2 : value;
    }
    if (Py_TYPE(key)->tp_hash == PyBaseObject_Type.tp_hash)
        return (size_t)key >> 4 | (size_t)key << 60;
    return -1;
}

/* Dicts of up to 85 keys. The layouts are those of CPython's internal/pycore_dict.h. */

typedef struct {
    Py_ssize_t references;
    uint8_t log2_size, log2_index_bytes, kind;
    uint32_t version;
    Py_ssize_t usable, entries;
    int8_t indices[];
} Keys;

typedef struct {
    PyObject *key, *value;
} Entry;

typedef struct {
    Py_hash_t hash;
    Entry entry;
} HashedEntry;

enum { ANY_KEYS = 0, STRING_KEYS = 1, NEVER_USED = -1 };
static Entry absent;

/* The entry of this very key, or `absent`; NULL if it takes a comparison to say. */
ALWAYS_INLINE Entry *probe(PyObject *dict, PyObject *key, Py_hash_t hash, int kind) {
    if (unlikely(hash == -1 || !PyDict_CheckExact(dict)))
        return NULL;
    Keys *keys = (Keys *)((PyDictObject *)dict)->ma_keys;
    if (unlikely(keys->kind != kind || keys->log2_size > 7))
        return NULL;
    size_t size = (size_t)1 << keys->log2_size, slot = hash, perturb = hash;
    for (;; perturb >>= 5, slot = slot * 5 + perturb + 1) {
        Py_ssize_t index = keys->indices[slot & (size - 1)];
        if (index < 0) {
            if (likely(index == NEVER_USED))
                return &absent;
        } else if (kind == STRING_KEYS) {
            Entry *entry = (Entry *)(keys->indices + size) + index;
            if (likely(entry->key == key))
                return entry;
            if (((PyASCIIObject *)entry->key)->hash == hash)
                return NULL;
        } else {
            HashedEntry *hashed = (HashedEntry *)(keys->indices + size) + index;
            if (hashed->hash == hash)
                return hashed->entry.key == key ? &hashed->entry : NULL;
        }
    }
}

ALWAYS_INLINE Entry *find(PyObject *dict, PyObject *key) {
    if (likely(PyUnicode_CheckExact(key)))
        return probe(dict, key, ((PyASCIIObject *)key)->hash, STRING_KEYS);
    return probe(dict, key, quick_hash(key), ANY_KEYS);
}

SHARED PyObject *dict_get(PyObject *dict, PyObject *key, PyObject *fallback) {
    Entry *entry = find(dict, key);
    if (unlikely(!entry))
        return CPyDict_Get(dict, key, fallback);
    return Py_NewRef(entry->value ? entry->value : fallback);
}

SHARED PyObject *dict_item(PyObject *dict, PyObject *key) {
    Entry *entry = find(dict, key);
    return likely(entry && entry->value) ? Py_NewRef(entry->value) : CPyDict_GetItem(dict, key);
}

SHARED int dict_has(PyObject *dict, PyObject *key) {
    Entry *entry = find(dict, key);
    return likely(entry != NULL) ? entry != &absent : PyDict_Contains(dict, key);
}

/* One integer in place of another, which concerns neither the collector nor the dict's layout. */
SHARED bool replace_int(PyObject *dict, PyObject *key, PyObject *value) {
    Entry *entry = PyLong_CheckExact(value) ? find(dict, key) : NULL;
    if (!entry || !entry->value || !PyLong_CheckExact(entry->value))
        return false;
    Py_SETREF(entry->value, Py_NewRef(value));
    return true;
}

/* mypyc calls `dict.pop` by its name. With a default, the key is most often absent. */
SHARED PyObject *call_method(PyObject *name, PyObject *const *args, size_t count, PyObject *keys) {
    bool pops = PyVectorcall_NARGS(count) == 3 && !keys && PyDict_CheckExact(args[0])
        && PyUnicode_GET_LENGTH(name) == 3 && !memcmp(PyUnicode_DATA(name), "pop", 3);
    if (pops && find(args[0], args[1]) == &absent)
        return Py_NewRef(args[2]);
    return PyObject_VectorcallMethod(name, args, count, keys);
}

/* Sets, tuples and lists */

enum { LINEAR_PROBES = 9 };

/* The slots that CPython would probe, in its order. */
SHARED int set_has(PyObject *set, PyObject *key) {
    Py_hash_t hash = quick_hash(key);
    if (unlikely(hash == -1 || !PyAnySet_CheckExact(set)))
        return PySet_Contains(set, key);
    size_t mask = ((PySetObject *)set)->mask, slot = hash & mask, perturb = hash;
    for (;; perturb >>= 5, slot = (slot * 5 + 1 + perturb) & mask) {
        setentry *entry = ((PySetObject *)set)->table + slot;
        for (int left = slot + LINEAR_PROBES <= mask ? LINEAR_PROBES : 0; left >= 0; left--, entry++) {
            if (!entry->key || entry->key == key)
                return entry->key == key;
            if (unlikely(entry->hash == hash))
                return PySet_Contains(set, key);
        }
    }
}

static inline int in_set(PyObject *set, PyObject *key) {
    bool hopeless = PyFrozenSet_CheckExact(set) && !PySet_GET_SIZE(set) && PyUnicode_CheckExact(key);
    return hopeless ? 0 : set_has(set, key);
}

SHARED int sequence_has(PyObject *sequence, PyObject *wanted) {
    Py_hash_t hash = quick_hash(wanted);
    if (!PyTuple_CheckExact(sequence) && !PyList_CheckExact(sequence))
        return PySequence_Contains(sequence, wanted);
    PyObject **items = PySequence_Fast_ITEMS(sequence);
    for (Py_ssize_t i = 0; i < Py_SIZE(sequence); i++) {
        if (items[i] == wanted)
            return 1;
        Py_hash_t other = Py_TYPE(items[i]) == Py_TYPE(wanted) ? quick_hash(items[i]) : -1;
        if (unlikely(hash == -1 || other == -1 || other == hash))
            return PySequence_Contains(sequence, wanted);
    }
    return 0;
}

SHARED int list_append(PyObject *list, PyObject *item) {
    if (!PyList_CheckExact(list) || Py_SIZE(list) >= ((PyListObject *)list)->allocated)
        return PyList_Append(list, item);
    Py_SET_SIZE(list, Py_SIZE(list) + 1);
    PyList_SET_ITEM(list, Py_SIZE(list) - 1, Py_NewRef(item));
    return 0;
}

static inline PyObject *take_first(PyObject *list) {
    PyObject **items = ((PyListObject *)list)->ob_item, *first = items[0];
    Py_SET_SIZE(list, Py_SIZE(list) - 1);
    memmove(items, items + 1, Py_SIZE(list) * sizeof *items);
    return first;
}

static inline PyObject *list_pop(PyObject *list, CPyTagged index) {
    return index == 0 && Py_SIZE(list) ? take_first(list) : CPyList_Pop(list, index);
}

static inline int list_remove(PyObject *list, PyObject *item) {
    if (!Py_SIZE(list) || PyList_GET_ITEM(list, 0) != item)
        return CPyList_Remove(list, item);
    Py_DECREF(take_first(list));
    return 0;
}

static inline PyObject *list_pop_last(PyObject *list) {
    if (unlikely(!Py_SIZE(list)))
        return CPyList_PopLast(list);
    Py_SET_SIZE(list, Py_SIZE(list) - 1);
    return ((PyListObject *)list)->ob_item[Py_SIZE(list)];
}

static inline PyObject *list_item(PyObject *list, int64_t index) {
    if (likely((uint64_t)index < (uint64_t)Py_SIZE(list)))
        return Py_NewRef(PyList_GET_ITEM(list, index));
    return CPyList_GetItemInt64(list, index);
}

static inline PyObject *list_item_tagged(PyObject *list, CPyTagged index) {
    if (likely(CPyTagged_CheckShort(index) && index >> 1 < (size_t)Py_SIZE(list)))
        return Py_NewRef(PyList_GET_ITEM(list, index >> 1));
    return CPyList_GetItem(list, index);
}

#define PyList_New(size) ((size) == 0 ? empty_list() : PyList_New(size))
#define PyDict_New empty_dict
#define PyObject_Vectorcall call
#define PyLong_FromLongLong box
#define CPyTagged_StealAsObject box_tagged
#define CPyTagged_Multiply multiply
#define CPyInt64_Divide divide
#define CPyStr_Equal same_text
#define CPyStr_EqualLiteral(a, b, length) same_text(a, b)
#define CPyDict_Get dict_get
#define CPyDict_GetWithNone(dict, key) dict_get(dict, key, Py_None)
#define CPyDict_GetItem dict_item
#define PyDict_Contains dict_has
#define CPyDict_SetItem(d, k, v) (replace_int(d, k, v) ? 0 : CPyDict_SetItem(d, k, v))
#define PyDict_SetItem(d, k, v) (replace_int(d, k, v) ? 0 : PyDict_SetItem(d, k, v))
#define PyObject_VectorcallMethod call_method
#define PySet_Contains in_set
#define PySequence_Contains sequence_has
#define PyList_Append list_append
#define CPyList_Pop list_pop
#define CPyList_PopLast list_pop_last
#define CPyList_Remove list_remove
#define CPyList_GetItemInt64 list_item
#define CPyList_GetItem list_item_tagged

#endif

#ifndef RUNS_ONCE
#define RUNS_ONCE(function)
#endif
