// Names alone, so that a template which mentions these containers compiles while it uses none.
#pragma once

#include <bits/stdc++.h>

namespace __gnu_pbds {

struct null_type;
struct rb_tree_tag;
struct splay_tree_tag;
template <class...> class tree_order_statistics_node_update;
template <class Key, class Mapped, class Compare = void, class Tag = void,
          template <class...> class Update = tree_order_statistics_node_update>
class tree;
template <class...> class gp_hash_table;
template <class...> class cc_hash_table;

} // namespace __gnu_pbds
