xof 0303txt 0032

Frame Root {
  Frame IND_Plate {
    Mesh { 3; 0.0;0.0;0.0;, 1.0;0.0;0.0;, 0.0;1.0;0.0;; 1; 3;0,1,2;; }
  }
  Frame WEP_Slug {
    Mesh { 3; 0.0;0.0;1.0;, 1.0;0.0;0.0;, 0.0;1.0;0.0;; 1; 3;0,1,2;; }
  }
  Frame WEP_Cluster {
    Mesh { 3; 0.0;0.0;2.0;, 1.0;0.0;0.0;, 0.0;1.0;0.0;; 1; 3;0,1,2;; }
  }
  Frame SLD_Veil {
    Mesh { 3; 0.0;0.0;3.0;, 1.0;0.0;0.0;, 0.0;1.0;0.0;; 1; 3;0,1,2;; }
  }
  Frame Branch_IND_Plate_WEP_Slug {
    Mesh { 3; 0.0;0.0;4.0;, 1.0;0.0;0.0;, 0.0;1.0;0.0;; 1; 3;0,1,2;; }
  }
  Frame Branch_IND_Plate_SLD_Veil {
    Mesh { 3; 0.0;0.0;5.0;, 1.0;0.0;0.0;, 0.0;1.0;0.0;; 1; 3;0,1,2;; }
  }
  Frame Branch_WEP_Slug_WEP_Cluster {
    Mesh { 3; 0.0;0.0;6.0;, 1.0;0.0;0.0;, 0.0;1.0;0.0;; 1; 3;0,1,2;; }
  }
  Frame label { } // the heading
}
